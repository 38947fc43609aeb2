# Found by: nsvm reproduce verdict --retune --only Credit --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 1037.2
model: nsvm
settings:
  equal_columns: true
  C: 1317.0
  capacity: false
  epochs: 17
  epsilon: 0.005632
  gamma: 0.01862
  hidden_scale: 3.148
  init_scale: 0.08135
  input_share: 0
  kernel: rbf
  learning_rate: 0.0005217
  mean_bias: false
  mixing_rate: 0
  ridge: 0.001121
  scale_rate: 0.2664
