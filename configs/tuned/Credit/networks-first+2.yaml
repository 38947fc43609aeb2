# Found by: nsvm reproduce verdict --retune --only Credit --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3809.02
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 252.0
  epsilon: 0.0003041
  gamma: 0.001031
  hidden_scale: 0.5272
  init_scale: 0.003052
  input_share: 0
  kernel: matern52
  learning_rate: 0.06954
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 98
  ridge: 0.001017
  scale_rate: 0.03053
