# Found by: nsvm reproduce table1 --retune --only boston --column nsvm --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00550337
model: nsvm
settings:
  C: 188.3
  epochs: 39
  epsilon: 0.02089
  equal_columns: true
  gamma: 0.02328
  hidden_scale: 3.951
  init_scale: 0.02677
  input_share: 0
  kernel: matern52
  learning_rate: 0.01145
  mean_bias: true
  mixing_rate: 0
  ridge: 0.03499
  scale_rate: 0.06504
