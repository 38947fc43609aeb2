# Found by: nsvm reproduce verdict --retune --only BudgetUK --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.00837937
model: ga-svm
settings:
  standardize: true
  C: 225.8
  ascent_rate: 0.3139
  epsilon: 0.112
  gamma: 0.003811
  p1: 0.005006
  p2: 2.935
  sweeps: 92
