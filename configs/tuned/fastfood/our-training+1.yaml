# Found by: nsvm reproduce verdict --retune --only fastfood --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 98817.3
model: nsvm
settings:
  equal_columns: true
  C: 388.6
  capacity: true
  epochs: 12
  epsilon: 0.09223
  gamma: 0.0003489
  hidden_scale: 3.198
  init_scale: 0.004855
  input_share: 0
  kernel: matern52
  learning_rate: 0.1779
  mean_bias: true
  mixing_rate: 0
  ridge: 0.0006623
  scale_rate: 0.08392
