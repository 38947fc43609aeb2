# Found by: nsvm reproduce verdict --retune --only Star --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2038.94
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 4.444
  epsilon: 0.4526
  gamma: 0.01483
  kernel: laplacian
  mean_bias: true
  ridge: 0.0009371
