# Found by: nsvm reproduce verdict --retune --only econmath --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 94.0227
model: nsvm
settings:
  equal_columns: true
  C: 5.298
  capacity: true
  epochs: 10
  epsilon: 0.5731
  gamma: 0.003882
  hidden_scale: 0.8382
  init_scale: 0.03452
  input_share: 0
  kernel: rbf
  learning_rate: 0.0006644
  mean_bias: false
  mixing_rate: 0
  ridge: 0.001462
  scale_rate: 0.05016
