# Found by: nsvm reproduce verdict --retune --only fastfood --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 97492.2
model: nsvm
settings:
  equal_columns: true
  C: 1271.0
  capacity: true
  epochs: 9
  epsilon: 0.02238
  gamma: 0.0008082
  hidden_scale: 0.9667
  init_scale: 0.002029
  input_share: 0
  kernel: rbf
  learning_rate: 0.003284
  mean_bias: false
  mixing_rate: 0
  ridge: 0.004746
  scale_rate: 0.1144
