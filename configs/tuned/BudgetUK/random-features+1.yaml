# Found by: nsvm reproduce verdict --retune --only BudgetUK --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.008308
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 394.9
  ascent_rate: 0.2517
  epsilon: 0.05179
  gamma: 8.515
  hidden_scale: 0.09381
  init_scale: 0.05149
  n_hidden: 24
  n_networks: 46
  p1: 0.1558
  p2: 0.7471
  sweeps: 446
