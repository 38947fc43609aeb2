# Found by: nsvm reproduce verdict --retune --only BudgetUK --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.00830768
model: ga-svm
settings:
  standardize: true
  C: 3.987
  ascent_rate: 0.08873
  epsilon: 0.6255
  gamma: 0.04781
  p1: 0.01416
  p2: 0.3695
  sweeps: 74
