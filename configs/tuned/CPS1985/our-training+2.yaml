# Found by: nsvm reproduce verdict --retune --only CPS1985 --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 16.4475
model: nsvm
settings:
  equal_columns: true
  C: 1.58
  capacity: false
  epochs: 4
  epsilon: 0.3614
  gamma: 0.006406
  hidden_scale: 5.989
  init_scale: 0.01263
  input_share: 0
  kernel: rbf
  learning_rate: 0.00163
  mean_bias: true
  mixing_rate: 0
  ridge: 0.0005213
  scale_rate: 0.001179
