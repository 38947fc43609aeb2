# Found by: nsvm reproduce table1-full --retune --only stock-full --column nsvm --seed 0
# 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000425552
model: nsvm
settings:
  C: 37.04
  epochs: 34
  epsilon: 0.02222
  equal_columns: true
  gamma: 0.7651
  hidden_scale: 2.045
  init_scale: 0.007972
  input_share: 0
  kernel: matern32
  learning_rate: 0.0008578
  mean_bias: false
  mixing_rate: 0
  ridge: 0.001267
  scale_rate: 0.04539
