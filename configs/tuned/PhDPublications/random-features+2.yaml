# Found by: nsvm reproduce verdict --retune --only PhDPublications --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.23445
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 13.24
  ascent_rate: 0.07871
  epsilon: 0.01032
  gamma: 0.3614
  hidden_scale: 0.9297
  init_scale: 0.2423
  n_hidden: 4
  n_networks: 16
  p1: 0.01066
  p2: 0.05689
  sweeps: 10
