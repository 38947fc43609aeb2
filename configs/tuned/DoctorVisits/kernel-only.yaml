# Found by: nsvm reproduce verdict --retune --only DoctorVisits --column kernel-only --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.567879
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 59.9
  epsilon: 0.2088
  gamma: 0.006339
  kernel: laplacian
  mean_bias: true
  ridge: 0.0005786
