# Found by: nsvm reproduce table2 --retune --only eyes-50 --column nsvm-ae-rbf --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0926079
model: nsvm-ae-rbf
settings:
  n_components: 50
  capacity: true
  epochs: 27
  gamma: 0.3976
  hidden_scale: 2.291
  init_scale: 0.1819
  kernel: rbf
  learning_rate: 0.01837
  mixing_rate: 0.009323
  n_hidden: 3
  ridge: 0.04355
  training_ridge: 0.01178
