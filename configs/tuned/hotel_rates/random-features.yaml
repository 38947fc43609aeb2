# Found by: nsvm reproduce verdict --retune --only hotel_rates --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 1011.82
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 149.1
  ascent_rate: 0.1261
  epsilon: 0.08072
  gamma: 11.75
  hidden_scale: 0.3207
  init_scale: 0.1312
  n_hidden: 44
  n_networks: 47
  p1: 0.005643
  p2: 0.7058
  sweeps: 252
