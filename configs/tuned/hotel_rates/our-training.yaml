# Found by: nsvm reproduce verdict --retune --only hotel_rates --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 473.733
model: nsvm
settings:
  equal_columns: true
  C: 15.61
  capacity: false
  epochs: 49
  epsilon: 0.03063
  gamma: 0.005394
  hidden_scale: 5.983
  init_scale: 0.003864
  input_share: 0
  kernel: rbf
  learning_rate: 0.1051
  mean_bias: false
  mixing_rate: 0
  ridge: 0.06388
  scale_rate: 0.09697
