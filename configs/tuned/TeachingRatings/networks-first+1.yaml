# Found by: nsvm reproduce verdict --retune --only TeachingRatings --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.277554
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 23.27
  epsilon: 0.5156
  gamma: 0.005075
  hidden_scale: 0.4526
  init_scale: 0.002076
  input_share: 0
  kernel: matern32
  learning_rate: 0.004764
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 3
  ridge: 0.0005341
  scale_rate: 0.001368
