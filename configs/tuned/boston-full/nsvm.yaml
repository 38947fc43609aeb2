# Found by: nsvm reproduce table1-full --retune --only boston-full --column nsvm --seed 0
# 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.00377255
model: nsvm
settings:
  C: 17.06
  epochs: 9
  epsilon: 0.02946
  equal_columns: true
  gamma: 0.03311
  hidden_scale: 0.9823
  init_scale: 0.003597
  input_share: 0
  kernel: matern32
  learning_rate: 0.06349
  mean_bias: false
  mixing_rate: 0
  ridge: 0.01102
  scale_rate: 0.001407
