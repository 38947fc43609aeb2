# Found by: nsvm reproduce verdict --retune --only CollegeDistance --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2.50808
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 364.6
  ascent_rate: 0.1909
  epsilon: 0.07264
  gamma: 0.5829
  hidden_scale: 0.05112
  init_scale: 0.2878
  n_hidden: 24
  n_networks: 31
  p1: 0.01686
  p2: 0.7531
  sweeps: 238
