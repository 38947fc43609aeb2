# Found by: nsvm reproduce verdict --retune --only hotel_rates --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 567.439
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 22.78
  epsilon: 0.01538
  gamma: 0.002837
  hidden_scale: 1.14
  init_scale: 0.06885
  input_share: 0
  kernel: matern52
  learning_rate: 0.0672
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 69
  ridge: 0.01429
  scale_rate: 0.05261
