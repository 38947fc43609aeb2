# Found by: nsvm reproduce verdict --retune --only babies --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 229.177
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 1.519
  epsilon: 0.4956
  gamma: 0.02643
  kernel: laplacian
  mean_bias: false
  ridge: 0.0005107
