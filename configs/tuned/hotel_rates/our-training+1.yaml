# Found by: nsvm reproduce verdict --retune --only hotel_rates --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 469.054
model: nsvm
settings:
  equal_columns: true
  C: 9.267
  capacity: true
  epochs: 43
  epsilon: 0.02107
  gamma: 0.006877
  hidden_scale: 4.896
  init_scale: 0.07882
  input_share: 0
  kernel: matern32
  learning_rate: 0.003495
  mean_bias: true
  mixing_rate: 0
  ridge: 0.0012
  scale_rate: 0.2156
