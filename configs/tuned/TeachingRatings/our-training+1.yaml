# Found by: nsvm reproduce verdict --retune --only TeachingRatings --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.268328
model: nsvm
settings:
  equal_columns: true
  C: 9.964
  capacity: false
  epochs: 11
  epsilon: 0.5475
  gamma: 0.01265
  hidden_scale: 1.629
  init_scale: 0.01148
  input_share: 0
  kernel: matern52
  learning_rate: 0.001009
  mean_bias: false
  mixing_rate: 0
  ridge: 0.0007261
  scale_rate: 0.03731
