# Found by: nsvm reproduce verdict --retune --only Diamond --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 100310
model: nsvm
settings:
  equal_columns: true
  C: 496.8
  capacity: false
  epochs: 15
  epsilon: 0.0003222
  gamma: 0.03239
  hidden_scale: 0.409
  init_scale: 0.03139
  input_share: 0
  kernel: laplacian
  learning_rate: 0.04986
  mean_bias: true
  mixing_rate: 0
  ridge: 0.0005076
  scale_rate: 0.2876
