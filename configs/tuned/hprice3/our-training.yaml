# Found by: nsvm reproduce verdict --retune --only hprice3 --column our-training --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.03622e+08
model: nsvm
settings:
  equal_columns: true
  C: 3.213
  capacity: true
  epochs: 7
  epsilon: 0.06493
  gamma: 0.0249
  hidden_scale: 3.131
  init_scale: 0.05619
  input_share: 0
  kernel: matern32
  learning_rate: 0.1049
  mean_bias: false
  mixing_rate: 0
  ridge: 0.002824
  scale_rate: 0.005551
