# Found by: nsvm reproduce verdict --retune --only nlschools --column random-features --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 45.1652
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 141.5
  ascent_rate: 0.1256
  epsilon: 0.2834
  gamma: 4.244
  hidden_scale: 0.1107
  init_scale: 0.2518
  n_hidden: 26
  n_networks: 12
  p1: 0.002359
  p2: 0.05233
  sweeps: 35
