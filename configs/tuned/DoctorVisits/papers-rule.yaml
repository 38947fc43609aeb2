# Found by: nsvm reproduce verdict --retune --only DoctorVisits --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.558856
model: nsvm-paper
settings:
  standardize: true
  C: 15.41
  ascent_rate: 0.3221
  epochs: 37
  epsilon: 0.009731
  gamma: 0.1464
  hidden_scale: 0.3986
  init_scale: 0.1314
  learning_rate: 0.03935
  n_hidden: 2
  n_networks: 48
  p1: 0.004453
  p2: 0.1183
  sweeps: 5
