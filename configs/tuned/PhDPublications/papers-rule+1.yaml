# Found by: nsvm reproduce verdict --retune --only PhDPublications --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.17303
model: nsvm-paper
settings:
  standardize: true
  C: 2.205
  ascent_rate: 0.01084
  epochs: 66
  epsilon: 0.1909
  gamma: 6.193
  hidden_scale: 0.0244
  init_scale: 0.2971
  learning_rate: 0.00408
  n_hidden: 4
  n_networks: 34
  p1: 0.000178
  p2: 0.002083
  sweeps: 5
