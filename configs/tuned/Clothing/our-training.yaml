# Found by: nsvm reproduce verdict --retune --only Clothing --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 6.77491e+06
model: nsvm
settings:
  equal_columns: true
  C: 81.38
  capacity: true
  epochs: 15
  epsilon: 0.2138
  gamma: 0.0004508
  hidden_scale: 5.018
  init_scale: 0.006696
  input_share: 0
  kernel: laplacian
  learning_rate: 0.003337
  mean_bias: true
  mixing_rate: 0
  ridge: 0.0005957
  scale_rate: 0.2573
