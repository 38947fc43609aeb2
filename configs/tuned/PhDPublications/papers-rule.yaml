# Found by: nsvm reproduce verdict --retune --only PhDPublications --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.18085
model: nsvm-paper
settings:
  standardize: true
  C: 2.995
  ascent_rate: 0.4674
  epochs: 3
  epsilon: 0.08182
  gamma: 1.361
  hidden_scale: 0.03056
  init_scale: 2.851
  learning_rate: 0.002677
  n_hidden: 17
  n_networks: 2
  p1: 0.379
  p2: 0.001685
  sweeps: 3
