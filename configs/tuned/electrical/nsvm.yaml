# Found by: nsvm reproduce table1 --retune --only electrical --column nsvm --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00635811
model: nsvm
settings:
  C: 3.978
  epochs: 3
  epsilon: 0.0662
  equal_columns: true
  gamma: 0.01969
  hidden_scale: 0.766
  init_scale: 0.03837
  input_share: 0
  kernel: rbf
  learning_rate: 0.04899
  mean_bias: true
  mixing_rate: 0
  ridge: 0.00264
  scale_rate: 0.004086
