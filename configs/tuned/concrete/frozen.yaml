# Found by: nsvm reproduce ablation --retune --only concrete --column frozen --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00491004
model: nsvm
settings:
  init: random
  epochs: 0
  C: 265.3
  epsilon: 0.09594
  equal_columns: true
  gamma: 2.427
  hidden_scale: 0.2793
  init_scale: 0.092
  kernel: matern52
  mean_bias: true
  n_hidden: 4
  n_networks: 23
  output: linear
  ridge: 0.001264
