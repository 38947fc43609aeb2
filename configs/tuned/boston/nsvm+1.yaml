# Found by: nsvm reproduce table1 --retune --only boston --column nsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00508287
model: nsvm
settings:
  C: 25.1
  capacity: true
  epochs: 7
  epsilon: 0.1602
  equal_columns: true
  gamma: 0.03833
  hidden_scale: 2.258
  init_scale: 0.005638
  input_share: 0
  kernel: laplacian
  learning_rate: 0.0005381
  mean_bias: false
  mixing_rate: 0
  ridge: 0.001022
  scale_rate: 0.01002
