# Found by: nsvm reproduce verdict --retune --only Credit --column our-training --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 616.307
model: nsvm
settings:
  equal_columns: true
  C: 1275.0
  capacity: false
  epochs: 11
  epsilon: 0.003518
  gamma: 0.007165
  hidden_scale: 0.5897
  init_scale: 0.07178
  input_share: 0
  kernel: matern52
  learning_rate: 0.04345
  mean_bias: false
  mixing_rate: 0
  ridge: 0.0005666
  scale_rate: 0.2708
