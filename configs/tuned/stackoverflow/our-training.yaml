# Found by: nsvm reproduce verdict --retune --only stackoverflow --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 5.67079e+08
model: nsvm
settings:
  equal_columns: true
  C: 30.1
  capacity: true
  epochs: 15
  epsilon: 0.2095
  gamma: 0.0009696
  hidden_scale: 0.7407
  init_scale: 0.07308
  input_share: 0
  kernel: laplacian
  learning_rate: 0.002623
  mean_bias: false
  mixing_rate: 0
  ridge: 0.0005367
  scale_rate: 0.2903
