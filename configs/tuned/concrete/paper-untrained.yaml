# Found by: nsvm reproduce verdict --retune --only concrete --column paper-untrained --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00493417
model: nsvm-paper
settings:
  epochs: 0
  C: 20.61
  ascent_rate: 1.37
  epsilon: 0.00611
  gamma: 0.1194
  hidden_scale: 0.2843
  init_scale: 0.7025
  n_hidden: 19
  n_networks: 48
  p1: 0.001811
  p2: 0.892
  standardize: true
  sweeps: 113
