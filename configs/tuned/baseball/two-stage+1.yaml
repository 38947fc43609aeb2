# Found by: nsvm reproduce ablation --retune --only baseball --column two-stage --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0233002
model: nsvm
settings:
  epochs: 0
  C: 3.931
  epsilon: 0.1114
  equal_columns: false
  gamma: 0.001648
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
