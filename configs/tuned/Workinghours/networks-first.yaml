# Found by: nsvm reproduce verdict --retune --only Workinghours --column networks-first --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 646165
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 0.471
  epsilon: 0.67
  gamma: 0.05437
  hidden_scale: 0.4104
  init_scale: 0.08246
  input_share: 0
  kernel: rbf
  learning_rate: 0.0007609
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 3
  ridge: 0.03087
  scale_rate: 0.102
