# Found by: nsvm reproduce verdict --retune --only PhDPublications --column random-features --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.21594
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 11.09
  ascent_rate: 0.6404
  epsilon: 0.06503
  gamma: 0.6906
  hidden_scale: 0.2316
  init_scale: 0.24
  n_hidden: 2
  n_networks: 18
  p1: 0.02393
  p2: 0.7852
  sweeps: 57
