# Found by: nsvm reproduce ablation --retune --only stock --column frozen --seed 0
# 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000805669
model: nsvm
settings:
  init: random
  epochs: 0
  C: 511.8
  epsilon: 0.01342
  gamma: 2.449
  hidden_scale: 1.86
  init_scale: 0.1326
  kernel: matern52
  mean_bias: true
  n_hidden: 12
  n_networks: 28
  output: linear
  ridge: 0.0008624
