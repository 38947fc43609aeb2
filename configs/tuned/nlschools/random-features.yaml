# Found by: nsvm reproduce verdict --retune --only nlschools --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 45.094
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 142.0
  ascent_rate: 0.2758
  epsilon: 0.3118
  gamma: 1.811
  hidden_scale: 0.1191
  init_scale: 0.2593
  n_hidden: 25
  n_networks: 12
  p1: 0.002076
  p2: 0.04818
  sweeps: 24
