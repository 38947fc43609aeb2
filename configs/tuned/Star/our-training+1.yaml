# Found by: nsvm reproduce verdict --retune --only Star --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 1967.92
model: nsvm
settings:
  equal_columns: true
  C: 7.844
  capacity: false
  epochs: 49
  epsilon: 0.1032
  gamma: 0.0005965
  hidden_scale: 2.429
  init_scale: 0.01694
  input_share: 0
  kernel: laplacian
  learning_rate: 0.1158
  mean_bias: true
  mixing_rate: 0
  ridge: 0.001483
  scale_rate: 0.03925
