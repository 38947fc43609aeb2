# Found by: nsvm reproduce verdict --retune --only Credit --column our-training --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 955.966
model: nsvm
settings:
  equal_columns: true
  C: 62.54
  capacity: true
  epochs: 48
  epsilon: 0.00233
  gamma: 0.006682
  hidden_scale: 0.9336
  init_scale: 0.0728
  input_share: 0
  kernel: rbf
  learning_rate: 0.001073
  mean_bias: true
  mixing_rate: 0
  ridge: 0.0005856
  scale_rate: 0.05859
