# Found by: nsvm reproduce verdict --retune --only CPS1985 --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 16.4154
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 5.193
  epsilon: 0.3482
  gamma: 0.0008146
  hidden_scale: 5.294
  init_scale: 0.07882
  input_share: 0
  kernel: matern32
  learning_rate: 0.0007057
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 7
  ridge: 0.001277
  scale_rate: 0.002138
