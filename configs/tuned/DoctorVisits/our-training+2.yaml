# Found by: nsvm reproduce verdict --retune --only DoctorVisits --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.542988
model: nsvm
settings:
  equal_columns: true
  C: 1175.0
  capacity: false
  epochs: 14
  epsilon: 0.03278
  gamma: 0.000301
  hidden_scale: 0.5364
  init_scale: 0.02384
  input_share: 0
  kernel: rbf
  learning_rate: 0.1674
  mean_bias: true
  mixing_rate: 0
  ridge: 0.4272
  scale_rate: 0.007151
