# Found by: nsvm reproduce verdict --retune --only fastfood --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 97255.5
model: nsvm
settings:
  equal_columns: true
  C: 532.8
  capacity: true
  epochs: 15
  epsilon: 0.09245
  gamma: 0.0006743
  hidden_scale: 4.701
  init_scale: 0.09927
  input_share: 0
  kernel: rbf
  learning_rate: 0.002212
  mean_bias: false
  mixing_rate: 0
  ridge: 0.0005826
  scale_rate: 0.05733
