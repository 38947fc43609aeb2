# Found by: nsvm reproduce verdict --retune --only econmath --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 95.0028
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 39.91
  epsilon: 0.5162
  gamma: 0.000726
  hidden_scale: 1.2
  init_scale: 0.002
  input_share: 0
  kernel: matern52
  learning_rate: 0.0005
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 3
  ridge: 0.0005
  scale_rate: 0.001
