# Found by: nsvm reproduce ablation --retune --only boston --column two-stage --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00500276
model: nsvm
settings:
  epochs: 0
  C: 18.24
  epsilon: 0.1082
  equal_columns: true
  gamma: 0.04995
  hidden_scale: 0.6635
  init_scale: 0.01095
  input_share: 0
  kernel: laplacian
  learning_rate: 0.01456
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 33
  ridge: 0.008564
  scale_rate: 0.1622
