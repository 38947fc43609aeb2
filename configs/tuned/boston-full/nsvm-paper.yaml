# Found by: nsvm reproduce table1-full --retune --only boston-full --column nsvm-paper --seed 0
# 2 swarms of 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.00467716
model: nsvm-paper
settings:
  C: 3.558
  ascent_rate: 0.4994
  epochs: 20
  epsilon: 0.03647
  gamma: 0.9733
  hidden_scale: 0.3832
  init_scale: 0.4495
  learning_rate: 0.06449
  n_hidden: 6
  n_networks: 8
  p1: 0.03306
  p2: 0.3124
  standardize: false
  sweeps: 13
