# Found by: nsvm reproduce verdict --retune --only Credit --column networks-first --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 4035.89
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 268.4
  epsilon: 0.009677
  gamma: 0.002462
  hidden_scale: 3.0
  init_scale: 0.002384
  input_share: 0
  kernel: rbf
  learning_rate: 0.009766
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 97
  ridge: 0.0005086
  scale_rate: 0.001676
