# Found by: nsvm reproduce verdict --retune --only BudgetUK --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.00833652
model: nsvm-paper
settings:
  standardize: true
  C: 1.875
  ascent_rate: 0.9269
  epochs: 80
  epsilon: 0.695
  gamma: 0.5805
  hidden_scale: 1.206
  init_scale: 0.07811
  learning_rate: 0.0194
  n_hidden: 6
  n_networks: 13
  p1: 0.0002103
  p2: 0.1036
  sweeps: 83
