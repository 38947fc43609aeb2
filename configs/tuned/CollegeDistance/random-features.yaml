# Found by: nsvm reproduce verdict --retune --only CollegeDistance --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2.58472
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 815.1
  ascent_rate: 0.1677
  epsilon: 0.1469
  gamma: 0.2376
  hidden_scale: 0.0877
  init_scale: 1.085
  n_hidden: 19
  n_networks: 22
  p1: 0.004045
  p2: 0.06625
  sweeps: 42
