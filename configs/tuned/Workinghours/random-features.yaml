# Found by: nsvm reproduce verdict --retune --only Workinghours --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 645163
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 533.5
  ascent_rate: 0.05912
  epsilon: 0.03511
  gamma: 3.594
  hidden_scale: 0.1245
  init_scale: 0.3931
  n_hidden: 28
  n_networks: 21
  p1: 0.01553
  p2: 0.4587
  sweeps: 22
