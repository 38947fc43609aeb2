# Found by: nsvm reproduce table2 --retune --only lfw-eyes-50 --column nsvm-ae-rbf --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0565134
model: nsvm-ae-rbf
settings:
  n_components: 50
  epochs: 45
  gamma: 0.2066
  hidden_scale: 2.403
  init_scale: 0.6849
  kernel: matern32
  learning_rate: 0.004803
  mixing_rate: 0.002609
  n_hidden: 6
  ridge: 0.2558
  training_ridge: 0.03178
