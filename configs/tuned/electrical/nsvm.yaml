# Found by: nsvm reproduce table1 --retune --only electrical --column nsvm --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00633836
model: nsvm
settings:
  C: 4.086
  epochs: 3
  epsilon: 0.07065
  equal_columns: true
  gamma: 0.02097
  hidden_scale: 0.7471
  init_scale: 0.02985
  input_share: 0
  kernel: rbf
  learning_rate: 0.05589
  mean_bias: true
  mixing_rate: 0
  ridge: 0.003605
  scale_rate: 0.003666
