# Found by: nsvm reproduce verdict --retune --only RecreationDemand --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 19.3562
model: nsvm
settings:
  equal_columns: true
  C: 3.598
  capacity: false
  epochs: 23
  epsilon: 0.03687
  gamma: 0.8317
  hidden_scale: 0.542
  init_scale: 0.06897
  input_share: 0
  kernel: rbf
  learning_rate: 0.1098
  mean_bias: true
  mixing_rate: 0
  ridge: 0.003674
  scale_rate: 0.001392
