# Found by: nsvm reproduce verdict --retune --only BudgetUK --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.00837846
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 25.31
  epsilon: 0.54
  gamma: 0.00229
  kernel: matern32
  mean_bias: false
  ridge: 0.0005
