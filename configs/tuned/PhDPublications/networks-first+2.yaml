# Found by: nsvm reproduce verdict --retune --only PhDPublications --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.26119
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 12.23
  epsilon: 0.6695
  gamma: 0.004516
  hidden_scale: 2.702
  init_scale: 0.01362
  input_share: 0
  kernel: matern32
  learning_rate: 0.001853
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 4
  ridge: 0.08295
  scale_rate: 0.00144
