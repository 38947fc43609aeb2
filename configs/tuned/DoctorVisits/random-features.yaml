# Found by: nsvm reproduce verdict --retune --only DoctorVisits --column random-features --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.551918
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 413.1
  ascent_rate: 0.0713
  epsilon: 0.02388
  gamma: 3.762
  hidden_scale: 0.247
  init_scale: 0.1962
  n_hidden: 43
  n_networks: 43
  p1: 0.008913
  p2: 0.1204
  sweeps: 8
