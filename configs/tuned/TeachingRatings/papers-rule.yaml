# Found by: nsvm reproduce verdict --retune --only TeachingRatings --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.251867
model: nsvm-paper
settings:
  standardize: true
  C: 2.795
  ascent_rate: 1.087
  epochs: 15
  epsilon: 0.01308
  gamma: 0.5498
  hidden_scale: 0.797
  init_scale: 0.3006
  learning_rate: 0.1748
  n_hidden: 4
  n_networks: 23
  p1: 0.1418
  p2: 1.777
  sweeps: 12
