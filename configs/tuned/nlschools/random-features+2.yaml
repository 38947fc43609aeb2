# Found by: nsvm reproduce verdict --retune --only nlschools --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 42.8166
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 5.327
  ascent_rate: 0.3062
  epsilon: 0.1186
  gamma: 1.558
  hidden_scale: 0.4498
  init_scale: 0.178
  n_hidden: 20
  n_networks: 11
  p1: 0.2992
  p2: 0.152
  sweeps: 9
