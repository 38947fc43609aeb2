# Found by: nsvm reproduce verdict --retune --only econmath --column networks-first --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 96.979
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 18.11
  epsilon: 0.4077
  gamma: 0.0007388
  hidden_scale: 1.2
  init_scale: 0.002
  input_share: 0
  kernel: matern32
  learning_rate: 0.0005
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 3
  ridge: 0.0005
  scale_rate: 0.001
