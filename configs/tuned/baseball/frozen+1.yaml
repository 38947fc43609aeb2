# Found by: nsvm reproduce ablation --retune --only baseball --column frozen --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0234408
model: nsvm
settings:
  init: random
  epochs: 0
  C: 101.7
  epsilon: 0.08822
  equal_columns: false
  gamma: 0.05803
  hidden_scale: 0.1679
  init_scale: 0.1757
  kernel: rbf
  mean_bias: false
  n_hidden: 12
  n_networks: 20
  output: tanh
  ridge: 0.0005
