# Found by: nsvm reproduce table1 --retune --only boston --column nsvm-paper --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00566295
model: nsvm-paper
settings:
  C: 7.429
  ascent_rate: 0.2151
  epochs: 3
  epsilon: 0.0821
  gamma: 3.518
  hidden_scale: 0.1907
  init_scale: 0.3792
  learning_rate: 0.01113
  n_hidden: 19
  n_networks: 15
  p1: 0.03198
  p2: 0.203
  sweeps: 11
