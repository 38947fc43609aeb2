# Found by: nsvm reproduce ablation --retune --only machine-cpu --column two-stage --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00557802
model: nsvm
settings:
  epochs: 0
  C: 8.745
  epsilon: 0.2629
  equal_columns: false
  gamma: 0.05917
  hidden_scale: 2.523
  init_scale: 0.05657
  input_share: 0
  kernel: laplacian
  learning_rate: 0.001133
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 10
  ridge: 0.00155
  scale_rate: 0.001972
