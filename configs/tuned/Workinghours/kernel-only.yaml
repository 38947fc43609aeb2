# Found by: nsvm reproduce verdict --retune --only Workinghours --column kernel-only --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 647509
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 0.435
  epsilon: 0.6189
  gamma: 0.09149
  kernel: laplacian
  mean_bias: true
  ridge: 0.03508
