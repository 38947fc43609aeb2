# Found by: nsvm reproduce verdict --retune --only DoctorVisits --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.548712
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 774.9
  ascent_rate: 0.7246
  epsilon: 0.006421
  gamma: 4.091
  hidden_scale: 0.1904
  init_scale: 0.0579
  n_hidden: 27
  n_networks: 26
  p1: 0.002678
  p2: 0.001217
  sweeps: 9
