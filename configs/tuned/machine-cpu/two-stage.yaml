# Found by: nsvm reproduce ablation --retune --only machine-cpu --column two-stage --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00554715
model: nsvm
settings:
  epochs: 0
  C: 5.944
  epsilon: 0.101
  equal_columns: false
  gamma: 0.07735
  hidden_scale: 2.643
  init_scale: 0.02951
  input_share: 0
  kernel: laplacian
  learning_rate: 0.003895
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 3
  ridge: 0.0581
  scale_rate: 0.2437
