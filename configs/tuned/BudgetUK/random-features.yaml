# Found by: nsvm reproduce verdict --retune --only BudgetUK --column random-features --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.00831347
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 150.7
  ascent_rate: 0.2966
  epsilon: 0.08345
  gamma: 7.255
  hidden_scale: 0.1049
  init_scale: 0.3241
  n_hidden: 23
  n_networks: 9
  p1: 0.002777
  p2: 0.4201
  sweeps: 67
