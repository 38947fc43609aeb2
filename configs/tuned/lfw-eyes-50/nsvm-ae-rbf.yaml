# Found by: nsvm reproduce table2 --retune --only lfw-eyes-50 --column nsvm-ae-rbf --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0565776
model: nsvm-ae-rbf
settings:
  n_components: 50
  capacity: true
  epochs: 116
  gamma: 0.4447
  hidden_scale: 2.501
  init_scale: 0.2026
  kernel: rbf
  learning_rate: 0.002142
  mixing_rate: 0.001188
  n_hidden: 14
  ridge: 0.02681
  training_ridge: 0.01913
