# Found by: nsvm reproduce ablation --retune --only electrical --column frozen --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00640758
model: nsvm
settings:
  init: random
  epochs: 0
  C: 49.61
  epsilon: 0.01078
  equal_columns: true
  gamma: 1.85
  hidden_scale: 0.1869
  init_scale: 0.1082
  kernel: rbf
  mean_bias: false
  n_hidden: 20
  n_networks: 28
  output: tanh
  ridge: 0.0005
