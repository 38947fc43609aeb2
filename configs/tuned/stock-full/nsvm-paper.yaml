# Found by: nsvm reproduce table1-full --retune --only stock-full --column nsvm-paper --seed 0
# 2 swarms of 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000546606
model: nsvm-paper
settings:
  C: 11.63
  ascent_rate: 0.2575
  epochs: 8
  epsilon: 0.00623
  gamma: 4.815
  hidden_scale: 0.4005
  init_scale: 1.344
  learning_rate: 0.04213
  n_hidden: 22
  n_networks: 12
  p1: 0.01431
  p2: 1.067
  standardize: false
  sweeps: 21
