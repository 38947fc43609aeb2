# Found by: nsvm reproduce table2 --retune --only eyes-20 --column nsvm-ae-rbf --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.118425
model: nsvm-ae-rbf
settings:
  n_components: 20
  epochs: 34
  gamma: 0.5802
  hidden_scale: 0.7897
  init_scale: 0.1193
  learning_rate: 0.005578
  mixing_rate: 0.007509
  n_hidden: 8
  ridge: 0.2023
  training_ridge: 0.03562
