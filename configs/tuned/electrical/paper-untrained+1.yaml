# Found by: nsvm reproduce verdict --retune --only electrical --column paper-untrained --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00641597
model: nsvm-paper
settings:
  epochs: 0
  C: 8.054
  ascent_rate: 1.131
  epsilon: 0.005084
  gamma: 0.0212
  hidden_scale: 0.1165
  init_scale: 1.163
  n_hidden: 7
  n_networks: 48
  p1: 0.0001079
  p2: 2.441
  standardize: false
  sweeps: 556
