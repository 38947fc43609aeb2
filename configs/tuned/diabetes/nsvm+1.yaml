# Found by: nsvm reproduce table1 --retune --only diabetes --column nsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0216376
model: nsvm
settings:
  C: 41.03
  capacity: true
  epochs: 3
  epsilon: 0.9544
  equal_columns: true
  gamma: 0.07841
  hidden_scale: 4.074
  init_scale: 0.002977
  input_share: 0
  kernel: rbf
  learning_rate: 0.02378
  mean_bias: false
  mixing_rate: 0
  ridge: 0.0005167
  scale_rate: 0.08096
