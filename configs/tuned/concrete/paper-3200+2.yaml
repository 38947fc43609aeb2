# Found by: nsvm reproduce verdict --retune --only concrete --column paper-3200 --seed 0
# 2 swarms of 40 particles, 40 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00496689
model: nsvm-paper
settings:
  C: 11.83
  ascent_rate: 0.2037
  epochs: 14
  epsilon: 0.1357
  gamma: 5.011
  hidden_scale: 0.1585
  init_scale: 0.2051
  learning_rate: 0.001205
  n_hidden: 5
  n_networks: 47
  p1: 0.6419
  p2: 0.3745
  standardize: true
  sweeps: 33
