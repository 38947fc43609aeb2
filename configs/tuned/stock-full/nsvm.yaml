# Found by: nsvm reproduce table1-full --retune --only stock-full --column nsvm --seed 0
# 2 swarms of 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.00045485
model: nsvm
settings:
  C: 43.59
  capacity: false
  epochs: 13
  epsilon: 0.0001667
  equal_columns: false
  gamma: 0.0561
  hidden_scale: 0.6157
  init_scale: 0.01938
  input_share: 0
  kernel: matern32
  learning_rate: 0.006562
  mean_bias: false
  mixing_rate: 0
  ridge: 0.002473
  scale_rate: 0.1523
