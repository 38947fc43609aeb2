# Found by: nsvm reproduce ablation --retune --only machine-cpu --column two-stage --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00571416
model: nsvm
settings:
  epochs: 0
  C: 6.363
  epsilon: 0.1842
  equal_columns: false
  gamma: 0.07785
  hidden_scale: 2.017
  init_scale: 0.02304
  input_share: 0
  kernel: laplacian
  learning_rate: 0.006195
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 13
  ridge: 0.0249
  scale_rate: 0.01765
