# Found by: nsvm reproduce verdict --retune --only machine-cpu --column paper-3200 --seed 0
# 2 swarms of 40 particles, 40 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00599094
model: nsvm-paper
settings:
  C: 13.34
  ascent_rate: 0.04428
  epochs: 14
  epsilon: 0.003455
  gamma: 3.702
  hidden_scale: 0.4074
  init_scale: 0.4234
  learning_rate: 0.002694
  n_hidden: 47
  n_networks: 11
  p1: 0.8169
  p2: 1.731
  standardize: false
  sweeps: 18
