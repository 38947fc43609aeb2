# Found by: nsvm reproduce ablation --retune --only concrete --column frozen --seed 0
# 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00494382
model: nsvm
settings:
  init: random
  epochs: 0
  C: 914.6
  epsilon: 0.07822
  gamma: 1.372
  hidden_scale: 0.1907
  init_scale: 0.1389
  kernel: matern52
  mean_bias: true
  n_hidden: 14
  n_networks: 30
  output: tanh
  ridge: 0.001041
