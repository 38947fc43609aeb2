# Found by: nsvm reproduce ablation --retune --only machine-cpu --column frozen --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00620376
model: nsvm
settings:
  init: random
  epochs: 0
  C: 1515.0
  epsilon: 0.09743
  equal_columns: false
  gamma: 0.002158
  hidden_scale: 0.4595
  init_scale: 1.254
  kernel: rbf
  mean_bias: false
  n_hidden: 4
  n_networks: 26
  output: linear
  ridge: 0.0005
