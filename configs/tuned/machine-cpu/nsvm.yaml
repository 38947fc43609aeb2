# Found by: nsvm reproduce table1 --retune --only machine-cpu --column nsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00566115
model: nsvm
settings:
  C: 5.456
  capacity: true
  epochs: 5
  epsilon: 0.208
  equal_columns: false
  gamma: 0.07031
  hidden_scale: 1.598
  init_scale: 0.05082
  input_share: 0
  kernel: laplacian
  learning_rate: 0.01109
  mean_bias: false
  mixing_rate: 0
  ridge: 0.02311
  scale_rate: 0.04538
