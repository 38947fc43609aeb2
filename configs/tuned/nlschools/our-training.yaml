# Found by: nsvm reproduce verdict --retune --only nlschools --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 43.6939
model: nsvm
settings:
  equal_columns: true
  C: 76.46
  capacity: false
  epochs: 5
  epsilon: 0.1116
  gamma: 0.0003517
  hidden_scale: 2.367
  init_scale: 0.03539
  input_share: 0
  kernel: matern32
  learning_rate: 0.1143
  mean_bias: true
  mixing_rate: 0
  ridge: 0.001384
  scale_rate: 0.166
