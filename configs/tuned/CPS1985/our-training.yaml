# Found by: nsvm reproduce verdict --retune --only CPS1985 --column our-training --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 16.0627
model: nsvm
settings:
  equal_columns: true
  C: 2.634
  capacity: true
  epochs: 15
  epsilon: 0.4896
  gamma: 0.04578
  hidden_scale: 0.9305
  init_scale: 0.01088
  input_share: 0
  kernel: rbf
  learning_rate: 0.0005906
  mean_bias: true
  mixing_rate: 0
  ridge: 0.001517
  scale_rate: 0.001211
