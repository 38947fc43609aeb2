# Found by: nsvm reproduce table1 --retune --only stock --column nsvm --seed 0
# 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000619968
model: nsvm
settings:
  C: 74.84
  epochs: 3
  epsilon: 0.0111
  equal_columns: false
  gamma: 1.261
  hidden_scale: 0.8745
  init_scale: 0.02476
  input_share: 0
  kernel: matern32
  learning_rate: 0.09965
  mean_bias: true
  mixing_rate: 0
  ridge: 0.006721
  scale_rate: 0.008455
