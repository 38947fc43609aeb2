# Found by: nsvm reproduce verdict --retune --only econmath --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 94.1134
model: nsvm
settings:
  equal_columns: true
  C: 4.992
  capacity: false
  epochs: 11
  epsilon: 0.4999
  gamma: 0.001598
  hidden_scale: 0.4694
  init_scale: 0.07886
  input_share: 0
  kernel: matern52
  learning_rate: 0.001041
  mean_bias: false
  mixing_rate: 0
  ridge: 0.0005107
  scale_rate: 0.2739
