# Found by: nsvm reproduce verdict --retune --only nlschools --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 43.3344
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 128.2
  epsilon: 0.9372
  gamma: 0.0009607
  hidden_scale: 1.623
  init_scale: 0.05142
  input_share: 0
  kernel: matern52
  learning_rate: 0.007523
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 47
  ridge: 0.0009378
  scale_rate: 0.0634
