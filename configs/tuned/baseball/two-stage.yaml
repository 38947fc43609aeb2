# Found by: nsvm reproduce ablation --retune --only baseball --column two-stage --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0233102
model: nsvm
settings:
  epochs: 0
  C: 6.169
  epsilon: 0.4942
  equal_columns: true
  gamma: 0.002465
  hidden_scale: 1.2
  init_scale: 0.002
  input_share: 0
  kernel: rbf
  learning_rate: 0.0005
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 3
  ridge: 0.0005
  scale_rate: 0.001
