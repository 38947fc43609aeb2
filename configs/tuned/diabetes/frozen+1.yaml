# Found by: nsvm reproduce ablation --retune --only diabetes --column frozen --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0231941
model: nsvm
settings:
  init: random
  epochs: 0
  C: 26.64
  epsilon: 0.9527
  equal_columns: false
  gamma: 0.04962
  hidden_scale: 0.5241
  init_scale: 1.033
  kernel: rbf
  mean_bias: false
  n_hidden: 10
  n_networks: 22
  output: linear
  ridge: 0.0005
