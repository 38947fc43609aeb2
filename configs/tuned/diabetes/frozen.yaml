# Found by: nsvm reproduce ablation --retune --only diabetes --column frozen --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0240044
model: nsvm
settings:
  init: random
  epochs: 0
  C: 593.6
  epsilon: 0.845
  equal_columns: false
  gamma: 1.342
  hidden_scale: 0.29
  init_scale: 0.1201
  kernel: rbf
  mean_bias: false
  n_hidden: 24
  n_networks: 32
  output: linear
  ridge: 0.0005
