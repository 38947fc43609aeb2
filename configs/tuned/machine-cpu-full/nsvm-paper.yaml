# Found by: nsvm reproduce table1-full --retune --only machine-cpu-full --column nsvm-paper --seed 0
# 2 swarms of 10 particles, 8 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00210489
model: nsvm-paper
settings:
  C: 2.52
  ascent_rate: 0.07561
  epochs: 10
  epsilon: 0.02475
  gamma: 1.149
  hidden_scale: 0.3561
  init_scale: 0.05308
  learning_rate: 0.07863
  n_hidden: 5
  n_networks: 10
  p1: 0.03469
  p2: 0.07125
  standardize: false
  sweeps: 17
