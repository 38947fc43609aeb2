# Found by: nsvm reproduce verdict --retune --only TeachingRatings --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.272977
model: nsvm
settings:
  equal_columns: true
  C: 54.4
  capacity: true
  epochs: 32
  epsilon: 0.09055
  gamma: 0.004283
  hidden_scale: 0.8079
  init_scale: 0.01801
  input_share: 0
  kernel: matern52
  learning_rate: 0.06241
  mean_bias: false
  mixing_rate: 0
  ridge: 0.0007517
  scale_rate: 0.02902
