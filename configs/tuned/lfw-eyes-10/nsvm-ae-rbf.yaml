# Found by: nsvm reproduce table2 --retune --only lfw-eyes-10 --column nsvm-ae-rbf --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.121689
model: nsvm-ae-rbf
settings:
  n_components: 10
  epochs: 25
  gamma: 0.2012
  hidden_scale: 1.278
  init_scale: 2.469
  kernel: matern32
  learning_rate: 0.01101
  mixing_rate: 0.004893
  n_hidden: 7
  ridge: 0.2518
  training_ridge: 0.1802
