# Found by: nsvm reproduce verdict --retune --only CollegeDistance --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2.62841
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 74.05
  epsilon: 0.7372
  gamma: 0.0003157
  kernel: rbf
  mean_bias: false
  ridge: 0.0005
