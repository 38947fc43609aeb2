# Found by: nsvm reproduce verdict --retune --only stackoverflow --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 5.68371e+08
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 3.039
  epsilon: 0.09778
  gamma: 0.01458
  kernel: laplacian
  mean_bias: false
  ridge: 0.0005
