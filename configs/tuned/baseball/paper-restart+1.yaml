# Found by: nsvm reproduce verdict --retune --only baseball --column paper-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0230252
model: nsvm-paper
settings:
  restart: true
  C: 25.74
  ascent_rate: 1.079
  epochs: 10
  epsilon: 0.07115
  gamma: 0.1236
  hidden_scale: 0.025
  init_scale: 0.2657
  learning_rate: 0.00488
  n_hidden: 13
  n_networks: 12
  p1: 0.001153
  p2: 0.02075
  standardize: true
  sweeps: 28
