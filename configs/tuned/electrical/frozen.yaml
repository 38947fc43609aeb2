# Found by: nsvm reproduce ablation --retune --only electrical --column frozen --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00650168
model: nsvm
settings:
  init: random
  epochs: 0
  C: 18.75
  epsilon: 0.07237
  gamma: 0.4128
  hidden_scale: 0.3271
  init_scale: 0.2572
  kernel: matern52
  mean_bias: true
  n_hidden: 5
  n_networks: 6
  output: linear
  ridge: 0.0009927
