# Found by: nsvm reproduce verdict --retune --only babies --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 221.12
model: nsvm
settings:
  equal_columns: true
  C: 0.9982
  capacity: false
  epochs: 8
  epsilon: 0.1747
  gamma: 0.01966
  hidden_scale: 1.087
  init_scale: 0.0632
  input_share: 0
  kernel: rbf
  learning_rate: 0.0005161
  mean_bias: false
  mixing_rate: 0
  ridge: 0.8469
  scale_rate: 0.09958
