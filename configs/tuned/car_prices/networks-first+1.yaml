# Found by: nsvm reproduce verdict --retune --only car_prices --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 4.94287e+06
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 12.24
  epsilon: 0.03982
  gamma: 0.01973
  hidden_scale: 1.635
  init_scale: 0.01252
  input_share: 0
  kernel: rbf
  learning_rate: 0.0238
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 11
  ridge: 0.01747
  scale_rate: 0.001032
