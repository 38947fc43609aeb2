# Found by: nsvm reproduce verdict --retune --only babies --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 227.673
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 11.53
  epsilon: 0.713
  gamma: 0.005821
  hidden_scale: 0.7018
  init_scale: 0.08369
  input_share: 0
  kernel: laplacian
  learning_rate: 0.001049
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 5
  ridge: 0.0006335
  scale_rate: 0.001349
