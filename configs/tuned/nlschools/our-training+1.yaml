# Found by: nsvm reproduce verdict --retune --only nlschools --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 43.3217
model: nsvm
settings:
  equal_columns: true
  C: 0.7081
  capacity: false
  epochs: 3
  epsilon: 0.1911
  gamma: 0.006964
  hidden_scale: 3.952
  init_scale: 0.04581
  input_share: 0
  kernel: matern52
  learning_rate: 0.01728
  mean_bias: true
  mixing_rate: 0
  ridge: 0.001579
  scale_rate: 0.2301
