# Found by: nsvm reproduce ablation --retune --only machine-cpu --column two-stage --seed 0
# 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00629401
model: nsvm
settings:
  epochs: 0
  C: 15.19
  epsilon: 0.2597
  equal_columns: false
  gamma: 0.02123
  hidden_scale: 1.541
  init_scale: 0.007985
  input_share: 0
  kernel: rbf
  learning_rate: 0.0009171
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 4
  ridge: 0.03043
  scale_rate: 0.01127
