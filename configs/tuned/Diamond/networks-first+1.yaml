# Found by: nsvm reproduce verdict --retune --only Diamond --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 163904
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 713.9
  epsilon: 0.00181
  gamma: 0.01047
  hidden_scale: 2.849
  init_scale: 0.007648
  input_share: 0
  kernel: rbf
  learning_rate: 0.0005088
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 9
  ridge: 0.0007755
  scale_rate: 0.2979
