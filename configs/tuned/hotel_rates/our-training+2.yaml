# Found by: nsvm reproduce verdict --retune --only hotel_rates --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 461.683
model: nsvm
settings:
  equal_columns: true
  C: 11.88
  capacity: false
  epochs: 18
  epsilon: 0.01299
  gamma: 0.002218
  hidden_scale: 1.788
  init_scale: 0.03939
  input_share: 0
  kernel: matern52
  learning_rate: 0.08715
  mean_bias: false
  mixing_rate: 0
  ridge: 0.02704
  scale_rate: 0.09643
