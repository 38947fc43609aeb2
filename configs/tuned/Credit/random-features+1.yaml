# Found by: nsvm reproduce verdict --retune --only Credit --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 6021.4
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 251.0
  ascent_rate: 1.203
  epsilon: 0.04944
  gamma: 0.06725
  hidden_scale: 0.09975
  init_scale: 1.764
  n_hidden: 34
  n_networks: 41
  p1: 0.09439
  p2: 1.402
  sweeps: 733
