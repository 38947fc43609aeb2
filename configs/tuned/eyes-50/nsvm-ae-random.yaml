# Found by: nsvm reproduce table2 --retune --only eyes-50 --column nsvm-ae-random --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0968926
model: nsvm-ae
settings:
  init: random
  n_components: 50
  epochs: 227
  hidden_scale: 0.001234
  init_scale: 0.6022
  learning_rate: 4.325e-05
  p1: 0.04086
  training_ridge: 0.09414
