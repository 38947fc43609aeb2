# Found by: nsvm reproduce verdict --retune --only RecreationDemand --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 21.2355
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 7.464
  epsilon: 0.06403
  gamma: 2.923
  hidden_scale: 2.347
  init_scale: 0.06503
  input_share: 0
  kernel: matern52
  learning_rate: 0.004995
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 36
  ridge: 0.1905
  scale_rate: 0.1485
