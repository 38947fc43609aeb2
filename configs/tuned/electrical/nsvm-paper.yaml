# Found by: nsvm reproduce table1 --retune --only electrical --column nsvm-paper --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0064079
model: nsvm-paper
settings:
  C: 4.235
  ascent_rate: 1.156
  epochs: 12
  epsilon: 0.001045
  gamma: 0.5407
  hidden_scale: 0.0538
  init_scale: 0.8299
  learning_rate: 0.01499
  n_hidden: 13
  n_networks: 24
  p1: 0.04228
  p2: 0.001355
  sweeps: 13
