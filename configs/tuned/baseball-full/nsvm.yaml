# Found by: nsvm reproduce table1-full --retune --only baseball-full --column nsvm --seed 0
# 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.0123478
model: nsvm
settings:
  C: 5.428
  epochs: 29
  epsilon: 0.06008
  equal_columns: false
  gamma: 0.009888
  hidden_scale: 1.794
  init_scale: 0.01676
  input_share: 0
  kernel: matern52
  learning_rate: 0.0009721
  mean_bias: true
  mixing_rate: 0
  ridge: 0.1144
  scale_rate: 0.1081
