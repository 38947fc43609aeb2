# Found by: nsvm reproduce verdict --retune --only RecreationDemand --column networks-first --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 21.374
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 3.1
  epsilon: 0.02332
  gamma: 2.318
  hidden_scale: 2.641
  init_scale: 0.01317
  input_share: 0
  kernel: matern32
  learning_rate: 0.01569
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 36
  ridge: 0.2621
  scale_rate: 0.01513
