# Found by: nsvm reproduce verdict --retune --only DoctorVisits --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.555501
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 201.7
  epsilon: 0.09182
  gamma: 0.006588
  kernel: laplacian
  mean_bias: true
  ridge: 0.0005015
