# Found by: nsvm reproduce verdict --retune --only hotel_rates --column networks-first --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 545.681
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 16.09
  epsilon: 0.1381
  gamma: 0.00687
  hidden_scale: 1.009
  init_scale: 0.02266
  input_share: 0
  kernel: rbf
  learning_rate: 0.1886
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 16
  ridge: 0.002639
  scale_rate: 0.1324
