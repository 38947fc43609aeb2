# Found by: nsvm reproduce verdict --retune --only TeachingRatings --column our-training --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.279686
model: nsvm
settings:
  equal_columns: true
  C: 34.79
  capacity: true
  epochs: 9
  epsilon: 0.193
  gamma: 0.005612
  hidden_scale: 0.8335
  init_scale: 0.006325
  input_share: 0
  kernel: matern52
  learning_rate: 0.08553
  mean_bias: false
  mixing_rate: 0
  ridge: 0.0006504
  scale_rate: 0.008929
