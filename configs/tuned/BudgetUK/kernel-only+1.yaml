# Found by: nsvm reproduce verdict --retune --only BudgetUK --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.00837613
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 76.55
  epsilon: 0.6938
  gamma: 0.0004502
  kernel: matern32
  mean_bias: false
  ridge: 0.0005
