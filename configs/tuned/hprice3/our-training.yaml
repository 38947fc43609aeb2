# Found by: nsvm reproduce verdict --retune --only hprice3 --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.04389e+08
model: nsvm
settings:
  equal_columns: true
  C: 2.16
  capacity: true
  epochs: 7
  epsilon: 0.03662
  gamma: 0.04406
  hidden_scale: 4.501
  init_scale: 0.03181
  input_share: 0
  kernel: matern52
  learning_rate: 0.1985
  mean_bias: false
  mixing_rate: 0
  ridge: 0.02367
  scale_rate: 0.05305
