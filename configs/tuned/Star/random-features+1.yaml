# Found by: nsvm reproduce verdict --retune --only Star --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2100.56
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 80.12
  ascent_rate: 0.1426
  epsilon: 0.09253
  gamma: 0.2969
  hidden_scale: 0.3564
  init_scale: 0.6441
  n_hidden: 11
  n_networks: 48
  p1: 0.05012
  p2: 2.534
  sweeps: 50
