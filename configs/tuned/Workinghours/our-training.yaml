# Found by: nsvm reproduce verdict --retune --only Workinghours --column our-training --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 643621
model: nsvm
settings:
  equal_columns: true
  C: 4.081
  capacity: true
  epochs: 48
  epsilon: 0.687
  gamma: 0.002808
  hidden_scale: 0.4995
  init_scale: 0.02073
  input_share: 0
  kernel: matern32
  learning_rate: 0.03847
  mean_bias: false
  mixing_rate: 0
  ridge: 0.0174
  scale_rate: 0.2418
