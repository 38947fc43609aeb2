# Found by: nsvm reproduce verdict --retune --only Star --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2060.72
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 117.3
  ascent_rate: 0.3836
  epsilon: 0.01575
  gamma: 8.162
  hidden_scale: 0.2519
  init_scale: 0.1501
  n_hidden: 5
  n_networks: 43
  p1: 0.01102
  p2: 0.06077
  sweeps: 24
