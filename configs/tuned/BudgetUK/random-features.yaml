# Found by: nsvm reproduce verdict --retune --only BudgetUK --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.00825728
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 180.6
  ascent_rate: 0.3549
  epsilon: 0.08382
  gamma: 4.887
  hidden_scale: 0.0968
  init_scale: 0.3679
  n_hidden: 22
  n_networks: 10
  p1: 0.003361
  p2: 0.4536
  sweeps: 71
