# Found by: nsvm reproduce ablation --retune --only electrical --column two-stage --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00636474
model: nsvm
settings:
  epochs: 0
  C: 13.69
  epsilon: 0.005503
  equal_columns: true
  gamma: 0.01283
  hidden_scale: 2.384
  init_scale: 0.06328
  input_share: 0
  kernel: rbf
  learning_rate: 0.001802
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 53
  ridge: 0.002266
  scale_rate: 0.008386
