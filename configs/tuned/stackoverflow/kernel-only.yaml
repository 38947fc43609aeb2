# Found by: nsvm reproduce verdict --retune --only stackoverflow --column kernel-only --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 5.68959e+08
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 2.324
  epsilon: 0.09233
  gamma: 0.01792
  kernel: laplacian
  mean_bias: false
  ridge: 0.0005
