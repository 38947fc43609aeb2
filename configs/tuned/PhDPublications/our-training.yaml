# Found by: nsvm reproduce verdict --retune --only PhDPublications --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.24954
model: nsvm
settings:
  equal_columns: true
  C: 27.44
  capacity: false
  epochs: 29
  epsilon: 0.4772
  gamma: 0.000313
  hidden_scale: 0.5764
  init_scale: 0.05975
  input_share: 0
  kernel: matern52
  learning_rate: 0.002234
  mean_bias: true
  mixing_rate: 0
  ridge: 0.000805
  scale_rate: 0.01956
