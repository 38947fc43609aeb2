# Found by: nsvm reproduce table1-full --retune --only concrete-full --column nsvm --seed 0
# 10 particles, 8 iterations, 40 splits of repeated 10-fold. Search score (optimistic): 0.000173821
model: nsvm
settings:
  C: 194.7
  epochs: 34
  epsilon: 0.03454
  equal_columns: true
  gamma: 0.0423
  hidden_scale: 1.335
  init_scale: 0.01564
  input_share: 0
  kernel: rbf
  learning_rate: 0.0009901
  mean_bias: true
  mixing_rate: 0
  ridge: 0.001206
  scale_rate: 0.04472
