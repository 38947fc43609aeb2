# Found by: nsvm reproduce verdict --retune --only CollegeDistance --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2.52676
model: nsvm-paper
settings:
  standardize: true
  C: 1.605
  ascent_rate: 0.07756
  epochs: 3
  epsilon: 0.07498
  gamma: 16.74
  hidden_scale: 0.1428
  init_scale: 0.1188
  learning_rate: 0.119
  n_hidden: 5
  n_networks: 36
  p1: 0.004557
  p2: 0.005523
  sweeps: 3
