# Found by: nsvm reproduce verdict --retune --only Workinghours --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 646688
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 0.3768
  epsilon: 0.5673
  gamma: 0.04923
  hidden_scale: 0.4042
  init_scale: 0.01191
  input_share: 0
  kernel: rbf
  learning_rate: 0.0005262
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 3
  ridge: 0.3518
  scale_rate: 0.003644
