# Found by: nsvm reproduce ablation --retune --only stock --column frozen --seed 0
# 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000800516
model: nsvm
settings:
  init: random
  epochs: 0
  C: 1313.0
  epsilon: 0.0007894
  gamma: 2.858
  hidden_scale: 1.885
  init_scale: 0.1391
  kernel: matern52
  mean_bias: true
  n_hidden: 10
  n_networks: 27
  output: linear
  ridge: 0.0008942
