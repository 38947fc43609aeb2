# Found by: nsvm reproduce verdict --retune --only DoctorVisits --column our-training --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.558418
model: nsvm
settings:
  equal_columns: true
  C: 815.1
  capacity: true
  epochs: 43
  epsilon: 0.1093
  gamma: 0.001053
  hidden_scale: 0.4469
  init_scale: 0.03683
  input_share: 0
  kernel: laplacian
  learning_rate: 0.01219
  mean_bias: false
  mixing_rate: 0
  ridge: 0.001835
  scale_rate: 0.1092
