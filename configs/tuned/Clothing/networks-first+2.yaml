# Found by: nsvm reproduce verdict --retune --only Clothing --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 7.35875e+06
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 5.517
  epsilon: 0.2842
  gamma: 0.01686
  hidden_scale: 0.6253
  init_scale: 0.06998
  input_share: 0
  kernel: matern52
  learning_rate: 0.04838
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 13
  ridge: 0.005766
  scale_rate: 0.01882
