# Found by: nsvm reproduce ablation --retune --only boston --column frozen --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00553939
model: nsvm
settings:
  init: random
  epochs: 0
  C: 53.38
  epsilon: 0.01428
  equal_columns: false
  gamma: 2.237
  hidden_scale: 0.1187
  init_scale: 0.2068
  kernel: matern52
  mean_bias: true
  n_hidden: 18
  n_networks: 32
  output: tanh
  ridge: 0.000545
