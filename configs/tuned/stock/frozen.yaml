# Found by: nsvm reproduce ablation --retune --only stock --column frozen --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000732748
model: nsvm
settings:
  init: random
  epochs: 0
  C: 245.0
  epsilon: 0.006308
  equal_columns: false
  gamma: 0.6276
  hidden_scale: 0.3193
  init_scale: 0.5802
  kernel: matern32
  mean_bias: true
  n_hidden: 2
  n_networks: 20
  output: linear
  ridge: 0.0005535
