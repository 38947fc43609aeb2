# Found by: nsvm reproduce verdict --retune --only machine-cpu --column paper-80 --seed 0
# 2 swarms of 8 particles, 5 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00625951
model: nsvm-paper
settings:
  C: 7.001
  ascent_rate: 1.456
  epochs: 21
  epsilon: 0.01449
  gamma: 0.1845
  hidden_scale: 0.3289
  init_scale: 1.001
  learning_rate: 0.01178
  n_hidden: 39
  n_networks: 12
  p1: 0.01676
  p2: 1.374
  standardize: false
  sweeps: 11
