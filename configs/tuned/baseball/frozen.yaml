# Found by: nsvm reproduce ablation --retune --only baseball --column frozen --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0232661
model: nsvm
settings:
  init: random
  epochs: 0
  C: 373.4
  epsilon: 0.1029
  equal_columns: true
  gamma: 0.2107
  hidden_scale: 0.05001
  init_scale: 0.08365
  kernel: matern32
  mean_bias: false
  n_hidden: 24
  n_networks: 18
  output: linear
  ridge: 0.002082
