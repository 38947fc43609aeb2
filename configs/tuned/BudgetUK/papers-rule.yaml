# Found by: nsvm reproduce verdict --retune --only BudgetUK --column papers-rule --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.00829076
model: nsvm-paper
settings:
  standardize: true
  C: 6.185
  ascent_rate: 0.4388
  epochs: 11
  epsilon: 0.5995
  gamma: 1.447
  hidden_scale: 0.03562
  init_scale: 1.887
  learning_rate: 0.01396
  n_hidden: 21
  n_networks: 4
  p1: 0.8202
  p2: 0.006324
  sweeps: 9
