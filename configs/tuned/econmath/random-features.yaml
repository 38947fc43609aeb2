# Found by: nsvm reproduce verdict --retune --only econmath --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 95.8273
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 520.2
  ascent_rate: 0.1977
  epsilon: 0.03287
  gamma: 6.304
  hidden_scale: 0.05837
  init_scale: 0.5038
  n_hidden: 42
  n_networks: 36
  p1: 0.002152
  p2: 0.007506
  sweeps: 15
