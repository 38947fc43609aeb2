# Found by: nsvm reproduce verdict --retune --only TeachingRatings --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.275306
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 4.177
  ascent_rate: 0.05532
  epsilon: 0.01087
  gamma: 0.4955
  hidden_scale: 1.178
  init_scale: 0.252
  n_hidden: 26
  n_networks: 28
  p1: 0.002137
  p2: 0.03737
  sweeps: 138
