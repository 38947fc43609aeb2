# Found by: nsvm reproduce verdict --retune --only Diamond --column networks-first --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 288200
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 160.8
  epsilon: 0.04302
  gamma: 0.0132
  hidden_scale: 5.133
  init_scale: 0.003137
  input_share: 0
  kernel: rbf
  learning_rate: 0.1065
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 3
  ridge: 0.0005326
  scale_rate: 0.00164
