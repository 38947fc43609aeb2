# Found by: nsvm reproduce ablation --retune --only baseball --column frozen --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.023393
model: nsvm
settings:
  init: random
  epochs: 0
  C: 32.21
  epsilon: 0.007979
  equal_columns: false
  gamma: 0.07957
  hidden_scale: 0.1044
  init_scale: 0.5595
  kernel: rbf
  mean_bias: true
  n_hidden: 12
  n_networks: 6
  output: linear
  ridge: 0.006226
