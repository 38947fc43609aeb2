# Found by: nsvm reproduce verdict --retune --only car_prices --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 4.92237e+06
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 504.3
  ascent_rate: 0.403
  epsilon: 0.04061
  gamma: 5.795
  hidden_scale: 0.3605
  init_scale: 0.08744
  n_hidden: 11
  n_networks: 35
  p1: 0.00873
  p2: 0.2558
  sweeps: 430
