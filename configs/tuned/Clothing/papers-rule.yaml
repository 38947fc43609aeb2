# Found by: nsvm reproduce verdict --retune --only Clothing --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 6.62911e+06
model: nsvm-paper
settings:
  standardize: true
  C: 8.547
  ascent_rate: 0.4713
  epochs: 9
  epsilon: 0.376
  gamma: 1.445
  hidden_scale: 0.06095
  init_scale: 1.18
  learning_rate: 0.003395
  n_hidden: 24
  n_networks: 5
  p1: 0.6202
  p2: 0.002161
  sweeps: 11
