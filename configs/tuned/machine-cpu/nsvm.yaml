# Found by: nsvm reproduce table1 --retune --only machine-cpu --column nsvm --seed 0
# 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00638105
model: nsvm
settings:
  C: 18.73
  epochs: 6
  epsilon: 0.3751
  equal_columns: false
  gamma: 0.01917
  hidden_scale: 1.3
  init_scale: 0.004304
  input_share: 0
  kernel: rbf
  learning_rate: 0.003584
  mean_bias: true
  mixing_rate: 0
  ridge: 0.01743
  scale_rate: 0.01607
