# Found by: nsvm reproduce verdict --retune --only nlschools --column networks-first --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 44.0751
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 6.55
  epsilon: 0.9147
  gamma: 0.01762
  hidden_scale: 0.8919
  init_scale: 0.009578
  input_share: 0
  kernel: rbf
  learning_rate: 0.1064
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 25
  ridge: 0.001323
  scale_rate: 0.002425
