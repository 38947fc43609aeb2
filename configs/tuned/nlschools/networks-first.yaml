# Found by: nsvm reproduce verdict --retune --only nlschools --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 44.1717
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 3.449
  epsilon: 0.8723
  gamma: 0.02152
  hidden_scale: 0.8316
  init_scale: 0.004192
  input_share: 0
  kernel: rbf
  learning_rate: 0.06875
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 35
  ridge: 0.001084
  scale_rate: 0.00217
