# Found by: nsvm reproduce verdict --retune --only TeachingRatings --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.267748
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 218.3
  epsilon: 0.2656
  gamma: 0.001219
  hidden_scale: 0.4114
  init_scale: 0.0165
  input_share: 0
  kernel: matern52
  learning_rate: 0.0008235
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 12
  ridge: 0.0005459
  scale_rate: 0.0366
