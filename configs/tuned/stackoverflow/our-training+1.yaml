# Found by: nsvm reproduce verdict --retune --only stackoverflow --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 5.56687e+08
model: nsvm
settings:
  equal_columns: true
  C: 28.62
  capacity: false
  epochs: 3
  epsilon: 0.1927
  gamma: 0.001509
  hidden_scale: 5.366
  init_scale: 0.08841
  input_share: 0
  kernel: laplacian
  learning_rate: 0.0008726
  mean_bias: true
  mixing_rate: 0
  ridge: 0.0008286
  scale_rate: 0.2019
