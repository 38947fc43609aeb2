# Found by: nsvm reproduce verdict --retune --only Workinghours --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 649343
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 1.306
  epsilon: 0.6307
  gamma: 0.07473
  kernel: laplacian
  mean_bias: false
  ridge: 0.0005
