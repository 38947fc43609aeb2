# Found by: nsvm reproduce table1-full --retune --only concrete-full --column nsvm --seed 0
# 2 swarms of 10 particles, 8 iterations, 40 splits of repeated 10-fold. Search score (optimistic): 0.000193034
model: nsvm
settings:
  C: 23.43
  capacity: true
  epochs: 6
  epsilon: 8.584e-05
  equal_columns: true
  gamma: 0.01408
  hidden_scale: 1.12
  init_scale: 0.01271
  input_share: 0
  kernel: rbf
  learning_rate: 0.00756
  mean_bias: false
  mixing_rate: 0
  ridge: 0.0006773
  scale_rate: 0.08332
