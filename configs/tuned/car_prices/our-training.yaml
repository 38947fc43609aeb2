# Found by: nsvm reproduce verdict --retune --only car_prices --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 4.45731e+06
model: nsvm
settings:
  equal_columns: true
  C: 101.1
  capacity: true
  epochs: 47
  epsilon: 0.02615
  gamma: 0.0004452
  hidden_scale: 1.806
  init_scale: 0.002321
  input_share: 0
  kernel: matern32
  learning_rate: 0.02025
  mean_bias: true
  mixing_rate: 0
  ridge: 0.001804
  scale_rate: 0.2141
