# Found by: nsvm reproduce table1 --retune --only boston --column nsvm-paper --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00558227
model: nsvm-paper
settings:
  C: 3.675
  ascent_rate: 0.4349
  epochs: 11
  epsilon: 0.02183
  gamma: 0.6921
  hidden_scale: 0.2903
  init_scale: 0.623
  learning_rate: 0.005994
  n_hidden: 24
  n_networks: 14
  p1: 0.04125
  p2: 0.9581
  sweeps: 12
