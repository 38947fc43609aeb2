# Found by: nsvm reproduce verdict --retune --only econmath --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 97.5868
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 11.85
  epsilon: 0.5926
  gamma: 0.003276
  hidden_scale: 0.8504
  init_scale: 0.002294
  input_share: 0
  kernel: rbf
  learning_rate: 0.003905
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 3
  ridge: 0.0005739
  scale_rate: 0.001334
