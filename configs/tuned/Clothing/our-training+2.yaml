# Found by: nsvm reproduce verdict --retune --only Clothing --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 7.15773e+06
model: nsvm
settings:
  equal_columns: true
  C: 13.44
  capacity: false
  epochs: 4
  epsilon: 0.3248
  gamma: 0.007283
  hidden_scale: 0.774
  init_scale: 0.09218
  input_share: 0
  kernel: matern52
  learning_rate: 0.003627
  mean_bias: false
  mixing_rate: 0
  ridge: 0.00509
  scale_rate: 0.266
