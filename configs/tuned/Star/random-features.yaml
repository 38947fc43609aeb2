# Found by: nsvm reproduce verdict --retune --only Star --column random-features --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2094.46
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 131.5
  ascent_rate: 0.3859
  epsilon: 0.04023
  gamma: 11.19
  hidden_scale: 0.2553
  init_scale: 0.1488
  n_hidden: 5
  n_networks: 43
  p1: 0.01056
  p2: 0.05592
  sweeps: 25
