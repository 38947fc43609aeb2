# Found by: nsvm reproduce ablation --retune --only stock --column two-stage --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.0006952
model: nsvm
settings:
  epochs: 0
  C: 214.0
  epsilon: 0.008724
  equal_columns: true
  gamma: 0.1251
  hidden_scale: 0.678
  init_scale: 0.08149
  input_share: 0
  kernel: matern32
  learning_rate: 0.001182
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 6
  ridge: 0.001617
  scale_rate: 0.186
