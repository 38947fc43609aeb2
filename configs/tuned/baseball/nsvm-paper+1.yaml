# Found by: nsvm reproduce table1 --retune --only baseball --column nsvm-paper --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.023109
model: nsvm-paper
settings:
  C: 6.093
  ascent_rate: 0.02013
  epochs: 3
  epsilon: 0.003245
  gamma: 5.796
  hidden_scale: 0.07465
  init_scale: 0.1893
  learning_rate: 0.03785
  n_hidden: 19
  n_networks: 9
  p1: 0.001345
  p2: 0.001314
  standardize: false
  sweeps: 9
