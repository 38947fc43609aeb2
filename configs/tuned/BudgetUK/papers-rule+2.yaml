# Found by: nsvm reproduce verdict --retune --only BudgetUK --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.00840003
model: nsvm-paper
settings:
  standardize: true
  C: 2.668
  ascent_rate: 0.2429
  epochs: 2
  epsilon: 0.08002
  gamma: 40.41
  hidden_scale: 0.106
  init_scale: 0.06983
  learning_rate: 0.09777
  n_hidden: 12
  n_networks: 18
  p1: 0.01279
  p2: 0.02653
  sweeps: 20
