# Found by: nsvm reproduce verdict --retune --only DoctorVisits --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.572285
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 79.22
  epsilon: 0.2226
  gamma: 0.006389
  kernel: laplacian
  mean_bias: false
  ridge: 0.0005
