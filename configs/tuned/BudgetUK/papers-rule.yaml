# Found by: nsvm reproduce verdict --retune --only BudgetUK --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.00822826
model: nsvm-paper
settings:
  standardize: true
  C: 5.449
  ascent_rate: 0.3958
  epochs: 11
  epsilon: 0.5715
  gamma: 1.38
  hidden_scale: 0.02575
  init_scale: 1.623
  learning_rate: 0.01189
  n_hidden: 21
  n_networks: 4
  p1: 0.6656
  p2: 0.005692
  sweeps: 9
