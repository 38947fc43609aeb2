# Found by: nsvm reproduce verdict --retune --only econmath --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 95.9767
model: nsvm-paper
settings:
  standardize: true
  C: 4.933
  ascent_rate: 0.2473
  epochs: 4
  epsilon: 0.2029
  gamma: 2.742
  hidden_scale: 0.02056
  init_scale: 0.9484
  learning_rate: 0.01223
  n_hidden: 16
  n_networks: 4
  p1: 0.5468
  p2: 0.00198
  sweeps: 34
