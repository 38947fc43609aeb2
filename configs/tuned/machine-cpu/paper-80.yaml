# Found by: nsvm reproduce verdict --retune --only machine-cpu --column paper-80 --seed 0
# 2 swarms of 8 particles, 5 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00697333
model: nsvm-paper
settings:
  C: 3.413
  ascent_rate: 0.3336
  epochs: 1
  epsilon: 0.00854
  gamma: 1.362
  hidden_scale: 0.9101
  init_scale: 0.2318
  learning_rate: 0.9159
  n_hidden: 1
  n_networks: 36
  p1: 0.2044
  p2: 1.672
  standardize: false
  sweeps: 6
