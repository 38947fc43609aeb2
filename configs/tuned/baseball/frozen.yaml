# Found by: nsvm reproduce ablation --retune --only baseball --column frozen --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0234474
model: nsvm
settings:
  init: random
  epochs: 0
  C: 144.5
  epsilon: 0.3892
  gamma: 0.02355
  hidden_scale: 0.1368
  init_scale: 0.3216
  kernel: rbf
  mean_bias: false
  n_hidden: 6
  n_networks: 9
  output: linear
  ridge: 0.0005
