# Found by: nsvm reproduce table2 --retune --only eyes-10 --column nsvm-ae-rbf --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.138148
model: nsvm-ae-rbf
settings:
  n_components: 10
  epochs: 19
  gamma: 0.4659
  hidden_scale: 1.034
  init_scale: 0.2346
  kernel: matern32
  learning_rate: 0.01134
  mixing_rate: 0.00125
  n_hidden: 12
  ridge: 0.3954
  training_ridge: 0.0693
