# Found by: nsvm reproduce verdict --retune --only Diamond --column our-training --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 117560
model: nsvm
settings:
  equal_columns: true
  C: 56.79
  capacity: false
  epochs: 9
  epsilon: 0.01842
  gamma: 0.01076
  hidden_scale: 1.081
  init_scale: 0.05102
  input_share: 0
  kernel: rbf
  learning_rate: 0.07552
  mean_bias: false
  mixing_rate: 0
  ridge: 0.002312
  scale_rate: 0.03116
