# Found by: nsvm reproduce verdict --retune --only PhDPublications --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.23379
model: nsvm
settings:
  equal_columns: true
  C: 3.545
  capacity: true
  epochs: 37
  epsilon: 0.6557
  gamma: 0.01695
  hidden_scale: 3.05
  init_scale: 0.005895
  input_share: 0
  kernel: matern52
  learning_rate: 0.0005291
  mean_bias: true
  mixing_rate: 0
  ridge: 0.3851
  scale_rate: 0.2651
