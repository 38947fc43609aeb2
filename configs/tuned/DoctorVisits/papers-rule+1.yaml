# Found by: nsvm reproduce verdict --retune --only DoctorVisits --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.546402
model: nsvm-paper
settings:
  standardize: true
  C: 76.9
  ascent_rate: 0.5014
  epochs: 7
  epsilon: 0.004027
  gamma: 0.04561
  hidden_scale: 0.5234
  init_scale: 0.2688
  learning_rate: 0.00867
  n_hidden: 24
  n_networks: 37
  p1: 0.00581
  p2: 0.03512
  sweeps: 2
