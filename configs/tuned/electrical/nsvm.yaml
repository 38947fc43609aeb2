# Found by: nsvm reproduce table1 --retune --only electrical --column nsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00639269
model: nsvm
settings:
  C: 4.358
  capacity: false
  epochs: 15
  epsilon: 0.05353
  equal_columns: true
  gamma: 0.01699
  hidden_scale: 2.887
  init_scale: 0.009731
  input_share: 0
  kernel: rbf
  learning_rate: 0.001451
  mean_bias: true
  mixing_rate: 0
  ridge: 0.0009672
  scale_rate: 0.04112
