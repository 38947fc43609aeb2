# Found by: nsvm reproduce verdict --retune --only diabetes --column paper-80 --seed 0
# 2 swarms of 8 particles, 5 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.02873
model: nsvm-paper
settings:
  C: 0.1421
  ascent_rate: 0.7016
  epochs: 87
  epsilon: 0.03079
  gamma: 1.824
  hidden_scale: 0.1122
  init_scale: 0.507
  learning_rate: 0.08749
  n_hidden: 5
  n_networks: 16
  p1: 0.004313
  p2: 0.03925
  standardize: false
  sweeps: 5
