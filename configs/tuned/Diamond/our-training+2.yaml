# Found by: nsvm reproduce verdict --retune --only Diamond --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 122614
model: nsvm
settings:
  equal_columns: true
  C: 326.6
  capacity: false
  epochs: 17
  epsilon: 0.003055
  gamma: 0.006661
  hidden_scale: 0.7108
  init_scale: 0.01464
  input_share: 0
  kernel: rbf
  learning_rate: 0.1383
  mean_bias: false
  mixing_rate: 0
  ridge: 0.001189
  scale_rate: 0.02549
