# Found by: nsvm reproduce ablation --retune --only electrical --column frozen --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00647328
model: nsvm
settings:
  init: random
  epochs: 0
  C: 1561.0
  epsilon: 0.07872
  equal_columns: false
  gamma: 0.005382
  hidden_scale: 0.5523
  init_scale: 0.544
  kernel: rbf
  mean_bias: false
  n_hidden: 18
  n_networks: 17
  output: linear
  ridge: 0.01362
