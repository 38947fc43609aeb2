# Found by: nsvm reproduce table1 --retune --only electrical --column nsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00640804
model: nsvm
settings:
  C: 6.431
  capacity: true
  epochs: 3
  epsilon: 0.006483
  equal_columns: false
  gamma: 0.01681
  hidden_scale: 0.8687
  init_scale: 0.09353
  input_share: 0
  kernel: rbf
  learning_rate: 0.002891
  mean_bias: true
  mixing_rate: 0
  ridge: 0.001727
  scale_rate: 0.01908
