# Found by: nsvm reproduce ablation --retune --only diabetes --column frozen --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0244917
model: nsvm
settings:
  init: random
  epochs: 0
  C: 26.68
  epsilon: 0.9252
  equal_columns: false
  gamma: 0.04507
  hidden_scale: 0.406
  init_scale: 0.7168
  kernel: matern32
  mean_bias: false
  n_hidden: 10
  n_networks: 24
  output: tanh
  ridge: 0.0005
