# Found by: nsvm reproduce verdict --retune --only RecreationDemand --column our-training --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 23.8568
model: nsvm
settings:
  equal_columns: true
  C: 1759.0
  capacity: true
  epochs: 3
  epsilon: 0.01296
  gamma: 0.0005873
  hidden_scale: 4.657
  init_scale: 0.01133
  input_share: 0
  kernel: laplacian
  learning_rate: 0.0845
  mean_bias: false
  mixing_rate: 0
  ridge: 0.001309
  scale_rate: 0.09671
