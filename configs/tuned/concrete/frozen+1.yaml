# Found by: nsvm reproduce ablation --retune --only concrete --column frozen --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00523149
model: nsvm
settings:
  init: random
  epochs: 0
  C: 1473.0
  epsilon: 0.1508
  equal_columns: true
  gamma: 1.84
  hidden_scale: 0.05456
  init_scale: 0.4752
  kernel: matern52
  mean_bias: false
  n_hidden: 7
  n_networks: 30
  output: linear
  ridge: 0.0005
