# Found by: nsvm reproduce table1 --retune --only stock --column nsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000612743
model: nsvm
settings:
  C: 215.5
  capacity: true
  epochs: 6
  epsilon: 0.007417
  equal_columns: false
  gamma: 0.224
  hidden_scale: 0.5218
  init_scale: 0.01511
  input_share: 0
  kernel: matern32
  learning_rate: 0.0007727
  mean_bias: true
  mixing_rate: 0
  ridge: 0.001282
  scale_rate: 0.1846
