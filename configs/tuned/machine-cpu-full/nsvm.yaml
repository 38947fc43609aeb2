# Found by: nsvm reproduce table1-full --retune --only machine-cpu-full --column nsvm --seed 0
# 2 swarms of 10 particles, 8 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00171874
model: nsvm
settings:
  C: 496.3
  capacity: false
  epochs: 3
  epsilon: 0.1231
  equal_columns: true
  gamma: 0.002017
  hidden_scale: 1.2
  init_scale: 0.002
  input_share: 0
  kernel: rbf
  learning_rate: 0.0005
  mean_bias: false
  mixing_rate: 0
  ridge: 0.0005
  scale_rate: 0.001
