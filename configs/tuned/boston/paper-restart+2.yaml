# Found by: nsvm reproduce verdict --retune --only boston --column paper-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00564517
model: nsvm-paper
settings:
  restart: true
  C: 2.572
  ascent_rate: 0.8196
  epochs: 9
  epsilon: 0.03297
  gamma: 1.6
  hidden_scale: 0.1053
  init_scale: 0.8167
  learning_rate: 0.02087
  n_hidden: 13
  n_networks: 14
  p1: 0.1125
  p2: 1.177
  standardize: true
  sweeps: 153
