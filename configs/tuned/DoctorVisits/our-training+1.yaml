# Found by: nsvm reproduce verdict --retune --only DoctorVisits --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.54421
model: nsvm
settings:
  equal_columns: true
  C: 1976.0
  capacity: true
  epochs: 4
  epsilon: 0.0216
  gamma: 0.000728
  hidden_scale: 1.19
  init_scale: 0.002905
  input_share: 0
  kernel: rbf
  learning_rate: 0.01105
  mean_bias: true
  mixing_rate: 0
  ridge: 0.0009268
  scale_rate: 0.01626
