# Found by: nsvm reproduce verdict --retune --only hotel_rates --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 554.949
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 18.84
  epsilon: 0.0201
  gamma: 0.005429
  hidden_scale: 2.337
  init_scale: 0.002297
  input_share: 0
  kernel: rbf
  learning_rate: 0.1765
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 24
  ridge: 0.003096
  scale_rate: 0.001408
