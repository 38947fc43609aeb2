# Found by: nsvm reproduce ablation --retune --only baseball --column two-stage --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0233393
model: nsvm
settings:
  epochs: 0
  C: 17.94
  epsilon: 0.5126
  equal_columns: true
  gamma: 0.001077
  hidden_scale: 5.58
  init_scale: 0.08589
  input_share: 0
  kernel: rbf
  learning_rate: 0.004981
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 16
  ridge: 0.0007753
  scale_rate: 0.001453
