# Found by: nsvm reproduce verdict --retune --only Clothing --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 6.83034e+06
model: nsvm
settings:
  equal_columns: true
  C: 85.84
  capacity: false
  epochs: 3
  epsilon: 0.2474
  gamma: 0.001274
  hidden_scale: 2.294
  init_scale: 0.004001
  input_share: 0
  kernel: laplacian
  learning_rate: 0.1623
  mean_bias: true
  mixing_rate: 0
  ridge: 0.0009564
  scale_rate: 0.02866
