# Found by: nsvm reproduce table2 --retune --only lfw-eyes-10 --column nsvm-ae-random --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.12733
model: nsvm-ae
settings:
  init: random
  n_components: 10
  epochs: 240
  hidden_scale: 0.003566
  init_scale: 0.6239
  learning_rate: 7.096e-05
  p1: 0.04864
  training_ridge: 0.4399
