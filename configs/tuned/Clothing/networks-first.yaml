# Found by: nsvm reproduce verdict --retune --only Clothing --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 7.22474e+06
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 206.9
  epsilon: 0.5817
  gamma: 0.0004472
  hidden_scale: 0.8811
  init_scale: 0.009139
  input_share: 0
  kernel: matern52
  learning_rate: 0.008382
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 24
  ridge: 0.0005166
  scale_rate: 0.004441
