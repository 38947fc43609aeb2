# Found by: nsvm reproduce verdict --retune --only fastfood --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 101510
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 361.8
  epsilon: 0.1434
  gamma: 0.0006271
  hidden_scale: 0.5651
  init_scale: 0.003436
  input_share: 0
  kernel: matern52
  learning_rate: 0.0009519
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 5
  ridge: 0.0005602
  scale_rate: 0.005021
