# Found by: nsvm reproduce verdict --retune --only Workinghours --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 661122
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 434.2
  ascent_rate: 0.3728
  epsilon: 0.00398
  gamma: 0.8019
  hidden_scale: 0.2314
  init_scale: 0.1323
  n_hidden: 28
  n_networks: 35
  p1: 0.0258
  p2: 0.004016
  sweeps: 60
