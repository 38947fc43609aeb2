# Found by: nsvm reproduce verdict --retune --only TeachingRatings --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.280806
model: nsvm-paper
settings:
  standardize: true
  C: 0.9989
  ascent_rate: 0.03759
  epochs: 80
  epsilon: 0.9248
  gamma: 7.866
  hidden_scale: 0.618
  init_scale: 0.475
  learning_rate: 0.00234
  n_hidden: 7
  n_networks: 6
  p1: 0.1172
  p2: 1.745
  sweeps: 15
