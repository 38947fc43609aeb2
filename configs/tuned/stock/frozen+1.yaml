# Found by: nsvm reproduce ablation --retune --only stock --column frozen --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000764683
model: nsvm
settings:
  init: random
  epochs: 0
  C: 679.0
  epsilon: 0.00449
  equal_columns: false
  gamma: 0.1579
  hidden_scale: 2.407
  init_scale: 1.394
  kernel: matern52
  mean_bias: true
  n_hidden: 16
  n_networks: 18
  output: linear
  ridge: 0.007328
