# Found by: nsvm reproduce verdict --retune --only DoctorVisits --column papers-rule --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.559148
model: nsvm-paper
settings:
  standardize: true
  C: 13.4
  ascent_rate: 0.2795
  epochs: 46
  epsilon: 0.003511
  gamma: 0.1505
  hidden_scale: 0.375
  init_scale: 0.1336
  learning_rate: 0.02841
  n_hidden: 1
  n_networks: 48
  p1: 0.004554
  p2: 0.05526
  sweeps: 5
