# Found by: nsvm reproduce ablation --retune --only electrical --column frozen --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00647819
model: nsvm
settings:
  init: random
  epochs: 0
  C: 36.25
  epsilon: 0.06245
  gamma: 0.419
  hidden_scale: 0.3499
  init_scale: 0.2026
  kernel: matern52
  mean_bias: true
  n_hidden: 5
  n_networks: 6
  output: linear
  ridge: 0.0007755
