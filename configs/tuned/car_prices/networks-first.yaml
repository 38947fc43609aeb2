# Found by: nsvm reproduce verdict --retune --only car_prices --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 4.79899e+06
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 392.1
  epsilon: 0.05347
  gamma: 0.003895
  hidden_scale: 1.104
  init_scale: 0.01884
  input_share: 0
  kernel: rbf
  learning_rate: 0.003053
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 34
  ridge: 0.0005092
  scale_rate: 0.001532
