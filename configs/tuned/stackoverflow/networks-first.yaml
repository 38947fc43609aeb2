# Found by: nsvm reproduce verdict --retune --only stackoverflow --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 5.65185e+08
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 36.84
  epsilon: 0.2037
  gamma: 0.0004782
  hidden_scale: 0.6306
  init_scale: 0.004494
  input_share: 0
  kernel: matern52
  learning_rate: 0.02935
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 15
  ridge: 0.0005974
  scale_rate: 0.001114
