# Found by: nsvm reproduce verdict --retune --only car_prices --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 4.49355e+06
model: nsvm
settings:
  equal_columns: true
  C: 218.8
  capacity: true
  epochs: 30
  epsilon: 0.09206
  gamma: 0.0008952
  hidden_scale: 1.714
  init_scale: 0.05952
  input_share: 0
  kernel: rbf
  learning_rate: 0.006845
  mean_bias: true
  mixing_rate: 0
  ridge: 0.0005197
  scale_rate: 0.1386
