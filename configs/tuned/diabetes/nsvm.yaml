# Found by: nsvm reproduce table1 --retune --only diabetes --column nsvm --seed 0
# 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0228935
model: nsvm
settings:
  C: 142.2
  epochs: 38
  epsilon: 0.9309
  equal_columns: false
  gamma: 0.05785
  hidden_scale: 0.7809
  init_scale: 0.003538
  input_share: 0
  kernel: rbf
  learning_rate: 0.0008349
  mean_bias: false
  mixing_rate: 0
  ridge: 0.0006245
  scale_rate: 0.03843
