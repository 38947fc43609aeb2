# Found by: nsvm reproduce verdict --retune --only stackoverflow --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 5.54624e+08
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 7.761
  epsilon: 0.003137
  gamma: 0.001516
  hidden_scale: 0.5025
  init_scale: 0.005823
  input_share: 0
  kernel: matern52
  learning_rate: 0.006415
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 60
  ridge: 0.0009449
  scale_rate: 0.001079
