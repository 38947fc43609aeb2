# Found by: nsvm reproduce verdict --retune --only Workinghours --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 645659
model: nsvm
settings:
  equal_columns: true
  C: 1.197
  capacity: false
  epochs: 10
  epsilon: 0.6126
  gamma: 0.1214
  hidden_scale: 1.196
  init_scale: 0.08616
  input_share: 0
  kernel: laplacian
  learning_rate: 0.004289
  mean_bias: false
  mixing_rate: 0
  ridge: 0.001717
  scale_rate: 0.02459
