# Found by: nsvm reproduce table2 --retune --only eyes-10 --column nsvm-ae-rbf --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.137585
model: nsvm-ae-rbf
settings:
  n_components: 10
  capacity: true
  epochs: 57
  gamma: 0.1538
  hidden_scale: 1.494
  init_scale: 0.1144
  kernel: matern32
  learning_rate: 0.01592
  mixing_rate: 0.01083
  n_hidden: 3
  ridge: 0.1581
  training_ridge: 0.1489
