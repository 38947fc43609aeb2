# Found by: nsvm reproduce verdict --retune --only diabetes --column paper-untrained --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0239984
model: nsvm-paper
settings:
  epochs: 0
  C: 8.057
  ascent_rate: 0.6473
  epsilon: 0.1679
  gamma: 1.523
  hidden_scale: 0.3207
  init_scale: 0.4085
  n_hidden: 15
  n_networks: 11
  p1: 0.01949
  p2: 0.2086
  standardize: false
  sweeps: 101
