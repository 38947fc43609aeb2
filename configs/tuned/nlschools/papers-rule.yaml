# Found by: nsvm reproduce verdict --retune --only nlschools --column papers-rule --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 44.2495
model: nsvm-paper
settings:
  standardize: true
  C: 5.524
  ascent_rate: 0.1054
  epochs: 3
  epsilon: 0.1537
  gamma: 1.323
  hidden_scale: 0.2308
  init_scale: 0.144
  learning_rate: 0.1542
  n_hidden: 1
  n_networks: 2
  p1: 0.01149
  p2: 0.09025
  sweeps: 28
