# Found by: nsvm reproduce verdict --retune --only CollegeDistance --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2.57637
model: nsvm-paper
settings:
  standardize: true
  C: 18.99
  ascent_rate: 0.3348
  epochs: 3
  epsilon: 0.2555
  gamma: 0.4046
  hidden_scale: 0.02086
  init_scale: 2.075
  learning_rate: 0.002961
  n_hidden: 24
  n_networks: 9
  p1: 0.5582
  p2: 0.005936
  sweeps: 7
