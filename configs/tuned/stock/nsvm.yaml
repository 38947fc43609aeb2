# Found by: nsvm reproduce table1 --retune --only stock --column nsvm --seed 0
# 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000631864
model: nsvm
settings:
  C: 12.89
  epochs: 9
  epsilon: 0.01016
  equal_columns: false
  gamma: 1.09
  hidden_scale: 0.5176
  init_scale: 0.0251
  input_share: 0
  kernel: matern32
  learning_rate: 0.08619
  mean_bias: true
  mixing_rate: 0
  ridge: 0.007436
  scale_rate: 0.008282
