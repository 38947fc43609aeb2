# Found by: nsvm reproduce verdict --retune --only DoctorVisits --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.550967
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 428.1
  ascent_rate: 0.08364
  epsilon: 0.01694
  gamma: 3.729
  hidden_scale: 0.2494
  init_scale: 0.1712
  n_hidden: 43
  n_networks: 42
  p1: 0.003363
  p2: 0.1161
  sweeps: 8
