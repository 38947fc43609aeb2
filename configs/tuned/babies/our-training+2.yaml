# Found by: nsvm reproduce verdict --retune --only babies --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 224.334
model: nsvm
settings:
  equal_columns: true
  C: 2.74
  capacity: true
  epochs: 19
  epsilon: 0.8012
  gamma: 0.01227
  hidden_scale: 3.185
  init_scale: 0.01705
  input_share: 0
  kernel: laplacian
  learning_rate: 0.0007374
  mean_bias: true
  mixing_rate: 0
  ridge: 0.06249
  scale_rate: 0.2986
