# Found by: nsvm reproduce verdict --retune --only nlschools --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 42.8653
model: nsvm
settings:
  equal_columns: true
  C: 86.79
  capacity: false
  epochs: 16
  epsilon: 0.6048
  gamma: 0.003339
  hidden_scale: 0.6159
  init_scale: 0.002799
  input_share: 0
  kernel: rbf
  learning_rate: 0.03488
  mean_bias: false
  mixing_rate: 0
  ridge: 0.001117
  scale_rate: 0.2719
