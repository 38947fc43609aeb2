# Found by: nsvm reproduce verdict --retune --only hprice3 --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2.93131e+08
model: nsvm
settings:
  equal_columns: true
  C: 0.7326
  capacity: false
  epochs: 46
  epsilon: 0.1221
  gamma: 0.05206
  hidden_scale: 0.7758
  init_scale: 0.002741
  input_share: 0
  kernel: laplacian
  learning_rate: 0.1213
  mean_bias: true
  mixing_rate: 0
  ridge: 0.0009346
  scale_rate: 0.001519
