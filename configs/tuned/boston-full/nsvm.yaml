# Found by: nsvm reproduce table1-full --retune --only boston-full --column nsvm --seed 0
# 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.00376365
model: nsvm
settings:
  C: 21.38
  epochs: 5
  epsilon: 0.132
  equal_columns: true
  gamma: 0.1141
  hidden_scale: 2.518
  init_scale: 0.02024
  input_share: 0
  kernel: rbf
  learning_rate: 0.06559
  mean_bias: false
  mixing_rate: 0
  ridge: 0.002574
  scale_rate: 0.0218
