# Found by: nsvm reproduce verdict --retune --only car_prices --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 4.67814e+06
model: nsvm
settings:
  equal_columns: true
  C: 290.6
  capacity: true
  epochs: 37
  epsilon: 0.0007153
  gamma: 0.002309
  hidden_scale: 1.082
  init_scale: 0.006491
  input_share: 0
  kernel: rbf
  learning_rate: 0.0008206
  mean_bias: true
  mixing_rate: 0
  ridge: 0.0007302
  scale_rate: 0.06805
