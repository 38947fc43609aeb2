# Found by: nsvm reproduce verdict --retune --only Star --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2000.67
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 9.305
  epsilon: 0.02657
  gamma: 0.002389
  hidden_scale: 1.186
  init_scale: 0.0215
  input_share: 0
  kernel: laplacian
  learning_rate: 0.06111
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 99
  ridge: 0.01149
  scale_rate: 0.04351
