# Found by: nsvm reproduce verdict --retune --only Credit --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 564.611
model: nsvm
settings:
  equal_columns: true
  C: 142.0
  capacity: false
  epochs: 20
  epsilon: 0.002983
  gamma: 0.004995
  hidden_scale: 0.6653
  init_scale: 0.05482
  input_share: 0
  kernel: matern52
  learning_rate: 0.01201
  mean_bias: true
  mixing_rate: 0
  ridge: 0.0005707
  scale_rate: 0.2846
