# Found by: nsvm reproduce table2 --retune --only eyes-20 --column nsvm-ae-rbf --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.118091
model: nsvm-ae-rbf
settings:
  n_components: 20
  epochs: 50
  gamma: 0.2036
  hidden_scale: 1.373
  init_scale: 2.546
  kernel: matern32
  learning_rate: 0.004546
  mixing_rate: 0.002377
  n_hidden: 16
  ridge: 0.1952
  training_ridge: 0.03138
