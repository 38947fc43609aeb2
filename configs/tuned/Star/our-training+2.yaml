# Found by: nsvm reproduce verdict --retune --only Star --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2085.08
model: nsvm
settings:
  equal_columns: true
  C: 5.43
  capacity: false
  epochs: 3
  epsilon: 0.546
  gamma: 0.00448
  hidden_scale: 1.2
  init_scale: 0.002
  input_share: 0
  kernel: rbf
  learning_rate: 0.0005
  mean_bias: false
  mixing_rate: 0
  ridge: 0.0005
  scale_rate: 0.001
