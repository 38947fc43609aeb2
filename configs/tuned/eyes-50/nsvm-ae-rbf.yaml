# Found by: nsvm reproduce table2 --retune --only eyes-50 --column nsvm-ae-rbf --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0931537
model: nsvm-ae-rbf
settings:
  n_components: 50
  epochs: 45
  gamma: 0.5341
  hidden_scale: 0.5862
  init_scale: 0.08829
  learning_rate: 0.004716
  mixing_rate: 0.009157
  n_hidden: 11
  ridge: 0.1121
  training_ridge: 0.06544
