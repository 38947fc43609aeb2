# Found by: nsvm reproduce verdict --retune --only Clothing --column our-training --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 6.62453e+06
model: nsvm
settings:
  equal_columns: true
  C: 604.8
  capacity: false
  epochs: 12
  epsilon: 0.01778
  gamma: 0.0006315
  hidden_scale: 4.198
  init_scale: 0.005153
  input_share: 0
  kernel: matern32
  learning_rate: 0.03285
  mean_bias: true
  mixing_rate: 0
  ridge: 0.009483
  scale_rate: 0.2489
