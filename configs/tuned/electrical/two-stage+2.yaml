# Found by: nsvm reproduce ablation --retune --only electrical --column two-stage --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00634249
model: nsvm
settings:
  epochs: 0
  C: 4.061
  epsilon: 0.02027
  equal_columns: false
  gamma: 0.02726
  hidden_scale: 0.5935
  init_scale: 0.09098
  input_share: 0
  kernel: rbf
  learning_rate: 0.004272
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 13
  ridge: 0.001349
  scale_rate: 0.05262
