# Found by: nsvm reproduce verdict --retune --only car_prices --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 5.15277e+06
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 37.32
  ascent_rate: 0.269
  epsilon: 0.005776
  gamma: 1.71
  hidden_scale: 0.1515
  init_scale: 0.3805
  n_hidden: 42
  n_networks: 43
  p1: 0.004764
  p2: 0.00217
  sweeps: 467
