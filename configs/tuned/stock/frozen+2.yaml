# Found by: nsvm reproduce ablation --retune --only stock --column frozen --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000758379
model: nsvm
settings:
  init: random
  epochs: 0
  C: 68.99
  epsilon: 0.001001
  equal_columns: false
  gamma: 1.386
  hidden_scale: 0.2581
  init_scale: 0.8185
  kernel: matern32
  mean_bias: false
  n_hidden: 2
  n_networks: 32
  output: linear
  ridge: 0.00476
