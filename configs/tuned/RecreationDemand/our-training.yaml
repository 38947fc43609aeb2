# Found by: nsvm reproduce verdict --retune --only RecreationDemand --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 24.1975
model: nsvm
settings:
  equal_columns: true
  C: 1824.0
  capacity: false
  epochs: 3
  epsilon: 0.1635
  gamma: 0.0005926
  hidden_scale: 1.2
  init_scale: 0.002
  input_share: 0
  kernel: laplacian
  learning_rate: 0.0005
  mean_bias: false
  mixing_rate: 0
  ridge: 0.0005
  scale_rate: 0.001
