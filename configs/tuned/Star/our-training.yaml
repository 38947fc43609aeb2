# Found by: nsvm reproduce verdict --retune --only Star --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 1999.12
model: nsvm
settings:
  equal_columns: true
  C: 7.714
  capacity: true
  epochs: 32
  epsilon: 0.5129
  gamma: 0.002357
  hidden_scale: 0.7417
  init_scale: 0.008864
  input_share: 0
  kernel: rbf
  learning_rate: 0.001128
  mean_bias: true
  mixing_rate: 0
  ridge: 0.0008329
  scale_rate: 0.2873
