# Found by: nsvm reproduce ablation --retune --only concrete --column two-stage --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00485739
model: nsvm
settings:
  epochs: 0
  C: 9.961
  epsilon: 0.04113
  equal_columns: false
  gamma: 0.04029
  hidden_scale: 0.7364
  init_scale: 0.00709
  input_share: 0
  kernel: rbf
  learning_rate: 0.0005553
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 28
  ridge: 0.005408
  scale_rate: 0.1238
