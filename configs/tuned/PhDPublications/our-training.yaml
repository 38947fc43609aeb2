# Found by: nsvm reproduce verdict --retune --only PhDPublications --column our-training --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.2675
model: nsvm
settings:
  equal_columns: true
  C: 2.614
  capacity: true
  epochs: 24
  epsilon: 0.4613
  gamma: 0.0003611
  hidden_scale: 0.643
  init_scale: 0.03442
  input_share: 0
  kernel: matern32
  learning_rate: 0.02328
  mean_bias: true
  mixing_rate: 0
  ridge: 0.02802
  scale_rate: 0.04709
