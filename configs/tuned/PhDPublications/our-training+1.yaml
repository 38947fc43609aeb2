# Found by: nsvm reproduce verdict --retune --only PhDPublications --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.17245
model: nsvm
settings:
  equal_columns: true
  C: 25.67
  capacity: true
  epochs: 11
  epsilon: 0.5997
  gamma: 0.0007437
  hidden_scale: 3.083
  init_scale: 0.002047
  input_share: 0
  kernel: matern52
  learning_rate: 0.1082
  mean_bias: true
  mixing_rate: 0
  ridge: 0.00241
  scale_rate: 0.2141
