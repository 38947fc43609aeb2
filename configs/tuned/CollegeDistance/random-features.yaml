# Found by: nsvm reproduce verdict --retune --only CollegeDistance --column random-features --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2.59367
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 768.1
  ascent_rate: 0.1109
  epsilon: 0.1388
  gamma: 0.1725
  hidden_scale: 0.1015
  init_scale: 0.9775
  n_hidden: 20
  n_networks: 23
  p1: 0.003261
  p2: 0.05923
  sweeps: 37
