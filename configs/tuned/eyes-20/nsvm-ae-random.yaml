# Found by: nsvm reproduce table2 --retune --only eyes-20 --column nsvm-ae-random --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.121378
model: nsvm-ae
settings:
  init: random
  n_components: 20
  epochs: 230
  hidden_scale: 0.002206
  init_scale: 1.722
  learning_rate: 7.003e-05
  p1: 0.05232
  training_ridge: 0.2232
