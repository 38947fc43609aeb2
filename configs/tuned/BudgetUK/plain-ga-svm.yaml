# Found by: nsvm reproduce verdict --retune --only BudgetUK --column plain-ga-svm --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.00831572
model: ga-svm
settings:
  standardize: true
  C: 3.604
  ascent_rate: 0.1173
  epsilon: 0.6743
  gamma: 0.06386
  p1: 0.01452
  p2: 0.3794
  sweeps: 75
