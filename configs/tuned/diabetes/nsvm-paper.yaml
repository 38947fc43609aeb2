# Found by: nsvm reproduce table1 --retune --only diabetes --column nsvm-paper --seed 0
# 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0241118
model: nsvm-paper
settings:
  C: 7.153
  ascent_rate: 0.7024
  epochs: 14
  epsilon: 0.945
  gamma: 9.356
  hidden_scale: 0.1487
  init_scale: 0.8088
  learning_rate: 0.001532
  n_hidden: 10
  n_networks: 5
  p1: 0.2241
  p2: 0.006517
  sweeps: 9
