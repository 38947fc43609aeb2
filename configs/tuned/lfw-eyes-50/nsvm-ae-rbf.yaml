# Found by: nsvm reproduce table2 --retune --only lfw-eyes-50 --column nsvm-ae-rbf --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0565022
model: nsvm-ae-rbf
settings:
  n_components: 50
  epochs: 29
  gamma: 0.7403
  hidden_scale: 1.185
  init_scale: 0.5264
  learning_rate: 0.01344
  mixing_rate: 0.002973
  n_hidden: 15
  ridge: 1.531
  training_ridge: 0.03027
