# Found by: nsvm reproduce ablation --retune --only boston --column frozen --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00564508
model: nsvm
settings:
  init: random
  epochs: 0
  C: 128.9
  epsilon: 0.2262
  gamma: 2.734
  hidden_scale: 0.3553
  init_scale: 0.2423
  kernel: rbf
  mean_bias: false
  n_hidden: 5
  n_networks: 11
  output: linear
  ridge: 0.0005
