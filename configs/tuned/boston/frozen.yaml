# Found by: nsvm reproduce ablation --retune --only boston --column frozen --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00555338
model: nsvm
settings:
  init: random
  epochs: 0
  C: 84.34
  epsilon: 0.2167
  gamma: 1.704
  hidden_scale: 0.4298
  init_scale: 0.156
  kernel: matern52
  mean_bias: true
  n_hidden: 5
  n_networks: 12
  output: linear
  ridge: 0.0005927
