# Found by: nsvm reproduce verdict --retune --only TeachingRatings --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.237975
model: nsvm-paper
settings:
  standardize: true
  C: 2.578
  ascent_rate: 0.03664
  epochs: 109
  epsilon: 1.023
  gamma: 10.76
  hidden_scale: 0.07381
  init_scale: 0.09266
  learning_rate: 0.2915
  n_hidden: 1
  n_networks: 15
  p1: 0.002512
  p2: 0.04173
  sweeps: 7
