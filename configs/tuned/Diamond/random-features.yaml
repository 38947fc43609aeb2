# Found by: nsvm reproduce verdict --retune --only Diamond --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 274672
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 879.0
  ascent_rate: 0.5629
  epsilon: 0.003463
  gamma: 2.733
  hidden_scale: 0.1824
  init_scale: 0.2855
  n_hidden: 27
  n_networks: 22
  p1: 0.01577
  p2: 0.3211
  sweeps: 706
