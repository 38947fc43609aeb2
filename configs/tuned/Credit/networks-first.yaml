# Found by: nsvm reproduce verdict --retune --only Credit --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3587.6
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 140.8
  epsilon: 0.003622
  gamma: 0.007746
  hidden_scale: 0.5237
  init_scale: 0.0102
  input_share: 0
  kernel: rbf
  learning_rate: 0.0005337
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 13
  ridge: 0.0008096
  scale_rate: 0.2443
