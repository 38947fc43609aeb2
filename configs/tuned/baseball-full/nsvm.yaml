# Found by: nsvm reproduce table1-full --retune --only baseball-full --column nsvm --seed 0
# 2 swarms of 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.0122712
model: nsvm
settings:
  C: 3.926
  capacity: true
  epochs: 21
  epsilon: 0.02658
  equal_columns: false
  gamma: 0.01674
  hidden_scale: 2.784
  init_scale: 0.0234
  input_share: 0
  kernel: rbf
  learning_rate: 0.002392
  mean_bias: true
  mixing_rate: 0
  ridge: 0.1912
  scale_rate: 0.1362
