# Found by: nsvm reproduce verdict --retune --only DoctorVisits --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.549676
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 87.17
  ascent_rate: 0.1399
  epsilon: 0.003253
  gamma: 0.3357
  hidden_scale: 0.3179
  init_scale: 0.2869
  n_hidden: 5
  n_networks: 38
  p1: 0.003123
  p2: 0.6292
  sweeps: 11
