# Found by: nsvm reproduce verdict --retune --only DoctorVisits --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.557484
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 1003.0
  epsilon: 0.006187
  gamma: 0.0009828
  kernel: matern52
  mean_bias: true
  ridge: 0.2664
