# Found by: nsvm reproduce verdict --retune --only car_prices --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 5.00702e+06
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 273.9
  ascent_rate: 0.3181
  epsilon: 0.00993
  gamma: 0.2325
  hidden_scale: 0.05311
  init_scale: 1.565
  n_hidden: 40
  n_networks: 44
  p1: 0.6598
  p2: 0.5973
  sweeps: 875
