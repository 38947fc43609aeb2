# Found by: nsvm reproduce verdict --retune --only car_prices --column our-training --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 4.50599e+06
model: nsvm
settings:
  equal_columns: true
  C: 32.31
  capacity: true
  epochs: 45
  epsilon: 0.06438
  gamma: 0.006578
  hidden_scale: 0.8511
  init_scale: 0.03825
  input_share: 0
  kernel: matern52
  learning_rate: 0.06291
  mean_bias: false
  mixing_rate: 0
  ridge: 0.00473
  scale_rate: 0.07926
