# Found by: nsvm reproduce ablation --retune --only electrical --column two-stage --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00635186
model: nsvm
settings:
  epochs: 0
  C: 5.245
  epsilon: 0.0095
  equal_columns: true
  gamma: 0.02151
  hidden_scale: 0.689
  init_scale: 0.01972
  input_share: 0
  kernel: rbf
  learning_rate: 0.002841
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 41
  ridge: 0.01021
  scale_rate: 0.05748
