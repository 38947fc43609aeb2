# Found by: nsvm reproduce verdict --retune --only car_prices --column random-features --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 5.05189e+06
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 655.5
  ascent_rate: 0.4074
  epsilon: 0.02618
  gamma: 5.6
  hidden_scale: 0.3426
  init_scale: 0.07414
  n_hidden: 13
  n_networks: 41
  p1: 0.007331
  p2: 0.4189
  sweeps: 691
