# Found by: nsvm reproduce table1 --retune --only concrete --column nsvm --seed 0
# 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00497553
model: nsvm
settings:
  C: 27.79
  epochs: 3
  epsilon: 0.08534
  equal_columns: false
  gamma: 0.02684
  hidden_scale: 1.2
  init_scale: 0.002
  input_share: 0
  kernel: rbf
  learning_rate: 0.0005
  mean_bias: false
  mixing_rate: 0
  ridge: 0.0005
  scale_rate: 0.001
