# Found by: nsvm reproduce ablation --retune --only concrete --column frozen --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00524551
model: nsvm
settings:
  init: random
  epochs: 0
  C: 1566.0
  epsilon: 0.1218
  equal_columns: true
  gamma: 0.09572
  hidden_scale: 0.1438
  init_scale: 0.4869
  kernel: matern52
  mean_bias: false
  n_hidden: 12
  n_networks: 31
  output: tanh
  ridge: 0.0005
