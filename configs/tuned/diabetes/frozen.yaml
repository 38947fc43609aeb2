# Found by: nsvm reproduce ablation --retune --only diabetes --column frozen --seed 0
# 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0243547
model: nsvm
settings:
  init: random
  epochs: 0
  C: 662.7
  epsilon: 0.9545
  gamma: 0.4707
  hidden_scale: 0.1442
  init_scale: 1.192
  kernel: rbf
  mean_bias: false
  n_hidden: 12
  n_networks: 4
  output: linear
  ridge: 0.0005
