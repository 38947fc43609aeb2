# Found by: nsvm reproduce verdict --retune --only Diamond --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 135744
model: nsvm
settings:
  equal_columns: true
  C: 177.9
  capacity: true
  epochs: 40
  epsilon: 0.0003918
  gamma: 0.001296
  hidden_scale: 0.5021
  init_scale: 0.002613
  input_share: 0
  kernel: rbf
  learning_rate: 0.003343
  mean_bias: true
  mixing_rate: 0
  ridge: 0.002012
  scale_rate: 0.2892
