# Found by: nsvm reproduce verdict --retune --only PhDPublications --column papers-rule --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.19856
model: nsvm-paper
settings:
  standardize: true
  C: 3.003
  ascent_rate: 0.3896
  epochs: 3
  epsilon: 0.08016
  gamma: 1.121
  hidden_scale: 0.02881
  init_scale: 2.822
  learning_rate: 0.00267
  n_hidden: 17
  n_networks: 2
  p1: 0.3762
  p2: 0.001357
  sweeps: 3
