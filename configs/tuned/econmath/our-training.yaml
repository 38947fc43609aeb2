# Found by: nsvm reproduce verdict --retune --only econmath --column our-training --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 96.3225
model: nsvm
settings:
  equal_columns: true
  C: 8.714
  capacity: true
  epochs: 7
  epsilon: 0.3877
  gamma: 0.001462
  hidden_scale: 3.019
  init_scale: 0.005573
  input_share: 0
  kernel: matern32
  learning_rate: 0.1524
  mean_bias: false
  mixing_rate: 0
  ridge: 0.0007654
  scale_rate: 0.0064
