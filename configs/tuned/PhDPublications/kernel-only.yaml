# Found by: nsvm reproduce verdict --retune --only PhDPublications --column kernel-only --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.25646
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 84.48
  epsilon: 0.4862
  gamma: 0.0005066
  kernel: rbf
  mean_bias: true
  ridge: 0.0008127
