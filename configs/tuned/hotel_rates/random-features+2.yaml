# Found by: nsvm reproduce verdict --retune --only hotel_rates --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 1069.8
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 17.24
  ascent_rate: 0.5693
  epsilon: 0.03099
  gamma: 0.1787
  hidden_scale: 0.6378
  init_scale: 0.4898
  n_hidden: 44
  n_networks: 46
  p1: 0.1374
  p2: 0.001521
  sweeps: 821
