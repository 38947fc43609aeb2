# Found by: nsvm reproduce table2 --retune --only lfw-eyes-10 --column nsvm-ae-rbf --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.121552
model: nsvm-ae-rbf
settings:
  n_components: 10
  capacity: true
  epochs: 106
  gamma: 0.3405
  hidden_scale: 1.509
  init_scale: 0.4476
  kernel: matern32
  learning_rate: 0.006359
  mixing_rate: 0.00501
  n_hidden: 11
  ridge: 0.1093
  training_ridge: 0.04328
