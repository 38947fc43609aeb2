# Found by: nsvm reproduce verdict --retune --only Star --column our-training --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2007.03
model: nsvm
settings:
  equal_columns: true
  C: 16.19
  capacity: true
  epochs: 35
  epsilon: 0.4931
  gamma: 0.00128
  hidden_scale: 0.7941
  init_scale: 0.07801
  input_share: 0
  kernel: rbf
  learning_rate: 0.02658
  mean_bias: false
  mixing_rate: 0
  ridge: 0.0009365
  scale_rate: 0.2681
