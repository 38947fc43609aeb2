# Found by: nsvm reproduce verdict --retune --only nlschools --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 42.9339
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 0.4641
  ascent_rate: 0.6108
  epsilon: 0.03354
  gamma: 2.572
  hidden_scale: 0.2796
  init_scale: 0.2774
  n_hidden: 12
  n_networks: 10
  p1: 0.02018
  p2: 0.2044
  sweeps: 214
