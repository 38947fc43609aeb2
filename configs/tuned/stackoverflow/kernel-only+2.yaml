# Found by: nsvm reproduce verdict --retune --only stackoverflow --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 5.73214e+08
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 33.11
  epsilon: 0.179
  gamma: 0.00284
  kernel: laplacian
  mean_bias: false
  ridge: 0.0005074
