# Found by: nsvm reproduce verdict --retune --only hprice3 --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2.87471e+08
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 3.239
  epsilon: 0.07802
  gamma: 0.03511
  hidden_scale: 3.107
  init_scale: 0.08932
  input_share: 0
  kernel: matern32
  learning_rate: 0.002886
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 15
  ridge: 0.115
  scale_rate: 0.05123
