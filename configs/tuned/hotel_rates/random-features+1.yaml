# Found by: nsvm reproduce verdict --retune --only hotel_rates --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 1111.37
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 190.6
  ascent_rate: 0.08465
  epsilon: 0.008186
  gamma: 0.07461
  hidden_scale: 0.5059
  init_scale: 1.148
  n_hidden: 39
  n_networks: 44
  p1: 0.0001015
  p2: 0.004193
  sweeps: 338
