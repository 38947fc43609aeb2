# Found by: nsvm reproduce verdict --retune --only Diamond --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 306865
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 20.26
  epsilon: 0.007083
  gamma: 0.01337
  hidden_scale: 0.4551
  init_scale: 0.01208
  input_share: 0
  kernel: rbf
  learning_rate: 0.002431
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 51
  ridge: 0.0007715
  scale_rate: 0.02042
