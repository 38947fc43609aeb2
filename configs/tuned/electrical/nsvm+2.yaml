# Found by: nsvm reproduce table1 --retune --only electrical --column nsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00637897
model: nsvm
settings:
  C: 4.337
  capacity: false
  epochs: 3
  epsilon: 0.02005
  equal_columns: false
  gamma: 0.02722
  hidden_scale: 1.2
  init_scale: 0.002
  input_share: 0
  kernel: rbf
  learning_rate: 0.0005
  mean_bias: false
  mixing_rate: 0
  ridge: 0.0005
  scale_rate: 0.001
