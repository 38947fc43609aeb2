# Found by: nsvm reproduce ablation --retune --only concrete --column two-stage --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0047462
model: nsvm
settings:
  epochs: 0
  C: 40.77
  epsilon: 0.03717
  equal_columns: true
  gamma: 0.01593
  hidden_scale: 0.9215
  init_scale: 0.02342
  input_share: 0
  kernel: rbf
  learning_rate: 0.002623
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 59
  ridge: 0.0005684
  scale_rate: 0.004395
