# Found by: nsvm reproduce table2 --retune --only lfw-eyes-20 --column nsvm-ae-rbf --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0925584
model: nsvm-ae-rbf
settings:
  n_components: 20
  epochs: 41
  gamma: 0.1987
  hidden_scale: 0.4882
  init_scale: 0.8662
  learning_rate: 0.04281
  mixing_rate: 0.001517
  n_hidden: 13
  ridge: 0.1873
  training_ridge: 0.1481
