# Found by: nsvm reproduce table1 --retune --only boston --column nsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0050625
model: nsvm
settings:
  C: 12.92
  capacity: false
  epochs: 3
  epsilon: 0.1249
  equal_columns: false
  gamma: 0.05362
  hidden_scale: 1.2
  init_scale: 0.002
  input_share: 0
  kernel: laplacian
  learning_rate: 0.0005
  mean_bias: false
  mixing_rate: 0
  ridge: 0.0005
  scale_rate: 0.001
