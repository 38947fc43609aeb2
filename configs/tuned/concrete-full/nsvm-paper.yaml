# Found by: nsvm reproduce table1-full --retune --only concrete-full --column nsvm-paper --seed 0
# 10 particles, 8 iterations, 40 splits of repeated 10-fold. Search score (optimistic): 0.00037864
model: nsvm-paper
settings:
  C: 3.566
  ascent_rate: 0.439
  epochs: 29
  epsilon: 0.01156
  gamma: 0.4179
  hidden_scale: 0.2536
  init_scale: 0.6471
  learning_rate: 0.04321
  n_hidden: 11
  n_networks: 14
  p1: 0.06946
  p2: 1.019
  sweeps: 14
