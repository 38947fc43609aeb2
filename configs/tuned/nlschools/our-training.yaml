# Found by: nsvm reproduce verdict --retune --only nlschools --column our-training --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 44.3708
model: nsvm
settings:
  equal_columns: true
  C: 37.87
  capacity: false
  epochs: 13
  epsilon: 0.5524
  gamma: 0.0005577
  hidden_scale: 0.7532
  init_scale: 0.0245
  input_share: 0
  kernel: matern32
  learning_rate: 0.04289
  mean_bias: false
  mixing_rate: 0
  ridge: 0.0005252
  scale_rate: 0.06918
