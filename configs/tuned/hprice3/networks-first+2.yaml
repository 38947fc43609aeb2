# Found by: nsvm reproduce verdict --retune --only hprice3 --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.18134e+08
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 1.8
  epsilon: 0.06042
  gamma: 0.03141
  hidden_scale: 1.704
  init_scale: 0.00232
  input_share: 0
  kernel: matern32
  learning_rate: 0.0005488
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 4
  ridge: 0.002474
  scale_rate: 0.02135
