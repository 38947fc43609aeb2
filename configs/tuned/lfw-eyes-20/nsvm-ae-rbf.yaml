# Found by: nsvm reproduce table2 --retune --only lfw-eyes-20 --column nsvm-ae-rbf --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0924812
model: nsvm-ae-rbf
settings:
  n_components: 20
  epochs: 45
  gamma: 0.1928
  hidden_scale: 1.237
  init_scale: 0.6458
  kernel: matern32
  learning_rate: 0.0132
  mixing_rate: 0.003481
  n_hidden: 6
  ridge: 0.3058
  training_ridge: 0.2052
