# Found by: nsvm reproduce verdict --retune --only PhDPublications --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.17128
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 5.601
  ascent_rate: 0.07608
  epsilon: 0.4989
  gamma: 0.06242
  hidden_scale: 0.2917
  init_scale: 0.9978
  n_hidden: 8
  n_networks: 22
  p1: 0.01342
  p2: 0.008426
  sweeps: 440
