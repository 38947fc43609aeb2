# Found by: nsvm reproduce verdict --retune --only diabetes --column paper-untrained --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0242655
model: nsvm-paper
settings:
  epochs: 0
  C: 56.95
  ascent_rate: 0.359
  epsilon: 0.1706
  gamma: 7.166
  hidden_scale: 0.07778
  init_scale: 0.3576
  n_hidden: 21
  n_networks: 31
  p1: 0.00106
  p2: 0.07061
  standardize: false
  sweeps: 193
