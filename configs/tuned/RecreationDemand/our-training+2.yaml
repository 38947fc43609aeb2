# Found by: nsvm reproduce verdict --retune --only RecreationDemand --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 24.8899
model: nsvm
settings:
  equal_columns: true
  C: 720.2
  capacity: true
  epochs: 35
  epsilon: 0.1119
  gamma: 0.0004337
  hidden_scale: 0.874
  init_scale: 0.006758
  input_share: 0
  kernel: laplacian
  learning_rate: 0.1924
  mean_bias: true
  mixing_rate: 0
  ridge: 0.002497
  scale_rate: 0.0577
