# Found by: nsvm reproduce verdict --retune --only CollegeDistance --column kernel-only --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2.63044
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 94.22
  epsilon: 0.727
  gamma: 0.0003136
  kernel: rbf
  mean_bias: false
  ridge: 0.0005
