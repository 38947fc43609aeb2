# Found by: nsvm reproduce ablation --retune --only electrical --column frozen --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00637033
model: nsvm
settings:
  init: random
  epochs: 0
  C: 6.553
  epsilon: 0.09711
  equal_columns: false
  gamma: 0.4062
  hidden_scale: 0.05647
  init_scale: 1.321
  kernel: rbf
  mean_bias: false
  n_hidden: 12
  n_networks: 25
  output: tanh
  ridge: 0.001474
