# Found by: nsvm reproduce ablation --retune --only machine-cpu --column frozen --seed 0
# 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00609253
model: nsvm
settings:
  init: random
  epochs: 0
  C: 471.1
  epsilon: 0.004678
  gamma: 0.9403
  hidden_scale: 0.3535
  init_scale: 0.126
  kernel: matern32
  mean_bias: true
  n_hidden: 5
  n_networks: 9
  output: linear
  ridge: 0.0009952
