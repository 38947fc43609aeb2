# Found by: nsvm reproduce ablation --retune --only concrete --column two-stage --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.004815
model: nsvm
settings:
  epochs: 0
  C: 15.74
  epsilon: 0.04859
  equal_columns: false
  gamma: 0.02741
  hidden_scale: 0.4762
  init_scale: 0.007291
  input_share: 0
  kernel: rbf
  learning_rate: 0.01118
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 31
  ridge: 0.0008955
  scale_rate: 0.001581
