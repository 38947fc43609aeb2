# Found by: nsvm reproduce ablation --retune --only machine-cpu --column frozen --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00607774
model: nsvm
settings:
  init: random
  epochs: 0
  C: 212.7
  epsilon: 0.2034
  equal_columns: false
  gamma: 2.744
  hidden_scale: 0.2477
  init_scale: 0.1383
  kernel: matern32
  mean_bias: true
  n_hidden: 5
  n_networks: 9
  output: tanh
  ridge: 0.0009019
