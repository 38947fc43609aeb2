# Found by: nsvm reproduce verdict --retune --only Clothing --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 6.77378e+06
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 51.63
  epsilon: 0.3827
  gamma: 0.001327
  hidden_scale: 0.9741
  init_scale: 0.003986
  input_share: 0
  kernel: matern52
  learning_rate: 0.01808
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 54
  ridge: 0.0007596
  scale_rate: 0.05865
