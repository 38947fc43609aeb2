# Found by: nsvm reproduce table2 --retune --only eyes-20 --column nsvm-ae-rbf --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.118438
model: nsvm-ae-rbf
settings:
  n_components: 20
  capacity: false
  epochs: 40
  gamma: 0.3135
  hidden_scale: 3.992
  init_scale: 1.423
  kernel: rbf
  learning_rate: 0.006113
  mixing_rate: 0.003874
  n_hidden: 8
  ridge: 0.1545
  training_ridge: 0.04439
