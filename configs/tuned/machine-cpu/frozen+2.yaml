# Found by: nsvm reproduce ablation --retune --only machine-cpu --column frozen --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00602694
model: nsvm
settings:
  init: random
  epochs: 0
  C: 11.6
  epsilon: 0.2139
  equal_columns: false
  gamma: 0.03335
  hidden_scale: 1.305
  init_scale: 0.8576
  kernel: matern52
  mean_bias: true
  n_hidden: 2
  n_networks: 25
  output: linear
  ridge: 0.01284
