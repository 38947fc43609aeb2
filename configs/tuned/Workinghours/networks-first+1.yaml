# Found by: nsvm reproduce verdict --retune --only Workinghours --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 663159
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 0.3123
  epsilon: 0.4942
  gamma: 0.0194
  hidden_scale: 2.925
  init_scale: 0.01804
  input_share: 0
  kernel: matern52
  learning_rate: 0.02221
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 6
  ridge: 0.04798
  scale_rate: 0.001544
