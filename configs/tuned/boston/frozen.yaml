# Found by: nsvm reproduce ablation --retune --only boston --column frozen --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00555799
model: nsvm
settings:
  init: random
  epochs: 0
  C: 437.9
  epsilon: 0.02967
  equal_columns: false
  gamma: 2.755
  hidden_scale: 0.1052
  init_scale: 0.1002
  kernel: matern32
  mean_bias: false
  n_hidden: 9
  n_networks: 26
  output: linear
  ridge: 0.0005
