# Found by: nsvm reproduce verdict --retune --only BudgetUK --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.00841997
model: ga-svm
settings:
  standardize: true
  C: 4.61
  ascent_rate: 0.6024
  epsilon: 0.5274
  gamma: 0.0444
  p1: 0.01371
  p2: 0.7528
  sweeps: 53
