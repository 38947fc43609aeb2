# Found by: nsvm reproduce verdict --retune --only stackoverflow --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 5.79223e+08
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 51.18
  ascent_rate: 0.09686
  epsilon: 0.05577
  gamma: 3.437
  hidden_scale: 0.1325
  init_scale: 0.1583
  n_hidden: 29
  n_networks: 43
  p1: 0.01052
  p2: 1.737
  sweeps: 96
