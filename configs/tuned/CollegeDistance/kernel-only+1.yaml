# Found by: nsvm reproduce verdict --retune --only CollegeDistance --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2.55077
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 75.43
  epsilon: 0.6047
  gamma: 0.0004348
  kernel: rbf
  mean_bias: true
  ridge: 0.0005488
