# Found by: nsvm reproduce verdict --retune --only nlschools --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 43.6103
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 7.108
  epsilon: 0.2523
  gamma: 0.001584
  hidden_scale: 1.944
  init_scale: 0.07077
  input_share: 0
  kernel: rbf
  learning_rate: 0.006331
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 69
  ridge: 0.01015
  scale_rate: 0.05241
