# Found by: nsvm reproduce verdict --retune --only stackoverflow --column papers-rule --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 5.68187e+08
model: nsvm-paper
settings:
  standardize: true
  C: 7.951
  ascent_rate: 0.3594
  epochs: 4
  epsilon: 0.1387
  gamma: 0.8244
  hidden_scale: 0.06215
  init_scale: 0.1808
  learning_rate: 0.05798
  n_hidden: 2
  n_networks: 6
  p1: 0.005221
  p2: 0.02547
  sweeps: 44
