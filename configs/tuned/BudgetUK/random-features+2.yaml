# Found by: nsvm reproduce verdict --retune --only BudgetUK --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.00836791
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 8.23
  ascent_rate: 0.6194
  epsilon: 0.00992
  gamma: 0.5323
  hidden_scale: 0.218
  init_scale: 0.4556
  n_hidden: 9
  n_networks: 12
  p1: 0.03286
  p2: 0.6644
  sweeps: 70
