# Found by: nsvm reproduce ablation --retune --only boston --column frozen --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0055372
model: nsvm
settings:
  init: random
  epochs: 0
  C: 1012.0
  epsilon: 0.01648
  equal_columns: false
  gamma: 1.753
  hidden_scale: 0.2089
  init_scale: 0.06597
  kernel: matern52
  mean_bias: false
  n_hidden: 10
  n_networks: 21
  output: linear
  ridge: 0.0005
