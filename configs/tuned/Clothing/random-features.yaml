# Found by: nsvm reproduce verdict --retune --only Clothing --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 7.23327e+06
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 230.0
  ascent_rate: 0.8588
  epsilon: 0.005215
  gamma: 0.2935
  hidden_scale: 0.02508
  init_scale: 2.901
  n_hidden: 2
  n_networks: 30
  p1: 0.006994
  p2: 0.00332
  sweeps: 48
