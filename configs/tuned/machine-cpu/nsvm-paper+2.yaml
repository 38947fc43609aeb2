# Found by: nsvm reproduce table1 --retune --only machine-cpu --column nsvm-paper --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00606636
model: nsvm-paper
settings:
  C: 1.127
  ascent_rate: 0.7008
  epochs: 53
  epsilon: 0.01659
  gamma: 0.3268
  hidden_scale: 0.5199
  init_scale: 0.5105
  learning_rate: 0.1132
  n_hidden: 6
  n_networks: 11
  p1: 0.2941
  p2: 0.8862
  standardize: false
  sweeps: 16
