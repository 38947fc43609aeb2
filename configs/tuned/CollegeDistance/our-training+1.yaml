# Found by: nsvm reproduce verdict --retune --only CollegeDistance --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2.50318
model: nsvm
settings:
  equal_columns: true
  C: 14.31
  capacity: false
  epochs: 19
  epsilon: 0.5561
  gamma: 0.0005932
  hidden_scale: 5.825
  init_scale: 0.01138
  input_share: 0
  kernel: rbf
  learning_rate: 0.02372
  mean_bias: true
  mixing_rate: 0
  ridge: 0.00063
  scale_rate: 0.1669
