# Found by: nsvm reproduce table1 --retune --only boston --column nsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00491812
model: nsvm
settings:
  C: 2.156
  capacity: false
  epochs: 35
  epsilon: 0.1173
  equal_columns: false
  gamma: 0.172
  hidden_scale: 1.434
  init_scale: 0.006239
  input_share: 0
  kernel: laplacian
  learning_rate: 0.1696
  mean_bias: true
  mixing_rate: 0
  ridge: 0.001188
  scale_rate: 0.002045
