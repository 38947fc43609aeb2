# Found by: nsvm reproduce table2 --retune --only lfw-eyes-20 --column nsvm-ae-rbf --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0923485
model: nsvm-ae-rbf
settings:
  n_components: 20
  capacity: true
  epochs: 88
  gamma: 0.1882
  hidden_scale: 3.242
  init_scale: 1.361
  kernel: matern32
  learning_rate: 0.005289
  mixing_rate: 0.03586
  n_hidden: 3
  ridge: 0.04088
  training_ridge: 0.01259
