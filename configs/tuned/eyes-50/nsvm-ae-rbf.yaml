# Found by: nsvm reproduce table2 --retune --only eyes-50 --column nsvm-ae-rbf --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.0930153
model: nsvm-ae-rbf
settings:
  n_components: 50
  epochs: 29
  gamma: 0.3211
  hidden_scale: 0.4585
  init_scale: 0.0898
  kernel: rbf
  learning_rate: 0.0137
  mixing_rate: 0.002723
  n_hidden: 8
  ridge: 0.04785
  training_ridge: 0.04128
