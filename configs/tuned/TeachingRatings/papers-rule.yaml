# Found by: nsvm reproduce verdict --retune --only TeachingRatings --column papers-rule --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.259434
model: nsvm-paper
settings:
  standardize: true
  C: 2.803
  ascent_rate: 0.9941
  epochs: 16
  epsilon: 0.01008
  gamma: 0.6509
  hidden_scale: 0.8497
  init_scale: 0.3089
  learning_rate: 0.1745
  n_hidden: 3
  n_networks: 20
  p1: 0.08186
  p2: 0.6152
  sweeps: 11
