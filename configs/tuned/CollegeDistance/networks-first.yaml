# Found by: nsvm reproduce verdict --retune --only CollegeDistance --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2.61986
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 29.0
  epsilon: 0.7309
  gamma: 0.0006282
  hidden_scale: 1.194
  init_scale: 0.01055
  input_share: 0
  kernel: rbf
  learning_rate: 0.002277
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 11
  ridge: 0.0006169
  scale_rate: 0.008319
