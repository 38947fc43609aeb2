# Found by: nsvm reproduce verdict --retune --only Workinghours --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 649076
model: nsvm
settings:
  equal_columns: true
  C: 0.3022
  capacity: false
  epochs: 8
  epsilon: 0.588
  gamma: 0.01821
  hidden_scale: 2.486
  init_scale: 0.09534
  input_share: 0
  kernel: matern32
  learning_rate: 0.004659
  mean_bias: true
  mixing_rate: 0
  ridge: 0.02529
  scale_rate: 0.2407
