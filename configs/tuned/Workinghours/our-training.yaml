# Found by: nsvm reproduce verdict --retune --only Workinghours --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 644435
model: nsvm
settings:
  equal_columns: true
  C: 5.234
  capacity: true
  epochs: 19
  epsilon: 0.6995
  gamma: 0.004748
  hidden_scale: 1.9
  init_scale: 0.009384
  input_share: 0
  kernel: matern32
  learning_rate: 0.02817
  mean_bias: false
  mixing_rate: 0
  ridge: 0.006842
  scale_rate: 0.1503
