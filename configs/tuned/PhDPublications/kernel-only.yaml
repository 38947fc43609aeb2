# Found by: nsvm reproduce verdict --retune --only PhDPublications --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.2941
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 89.94
  epsilon: 0.6479
  gamma: 0.0006727
  kernel: rbf
  mean_bias: false
  ridge: 0.0005
