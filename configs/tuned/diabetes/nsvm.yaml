# Found by: nsvm reproduce table1 --retune --only diabetes --column nsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0244101
model: nsvm
settings:
  C: 6.016
  capacity: false
  epochs: 4
  epsilon: 0.8263
  equal_columns: true
  gamma: 0.1536
  hidden_scale: 0.9108
  init_scale: 0.01814
  input_share: 0
  kernel: laplacian
  learning_rate: 0.05679
  mean_bias: false
  mixing_rate: 0
  ridge: 0.0038
  scale_rate: 0.001412
