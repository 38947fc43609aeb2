# Found by: nsvm reproduce table1 --retune --only electrical --column nsvm-paper --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00642507
model: nsvm-paper
settings:
  C: 4.623
  ascent_rate: 0.2592
  epochs: 24
  epsilon: 0.06849
  gamma: 0.4189
  hidden_scale: 0.07089
  init_scale: 0.6362
  learning_rate: 0.02193
  n_hidden: 11
  n_networks: 20
  p1: 0.03659
  p2: 0.031
  sweeps: 8
