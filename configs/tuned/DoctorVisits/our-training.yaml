# Found by: nsvm reproduce verdict --retune --only DoctorVisits --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.548039
model: nsvm
settings:
  equal_columns: true
  C: 1987.0
  capacity: false
  epochs: 34
  epsilon: 0.004834
  gamma: 0.001472
  hidden_scale: 0.7254
  init_scale: 0.02305
  input_share: 0
  kernel: laplacian
  learning_rate: 0.09849
  mean_bias: true
  mixing_rate: 0
  ridge: 0.2892
  scale_rate: 0.2677
