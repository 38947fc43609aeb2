# Found by: nsvm reproduce verdict --retune --only baseball --column paper-pattern --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0228901
model: nsvm-paper
settings:
  backprop: pattern
  C: 0.619
  ascent_rate: 0.0768
  epochs: 2
  epsilon: 0.003793
  gamma: 7.815
  hidden_scale: 0.03797
  init_scale: 0.1418
  learning_rate: 0.01394
  n_hidden: 30
  n_networks: 3
  p1: 0.0003663
  p2: 0.003116
  standardize: false
  sweeps: 12
