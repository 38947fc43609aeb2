# Found by: nsvm reproduce verdict --retune --only Workinghours --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 647570
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 0.4454
  epsilon: 0.6409
  gamma: 0.08
  kernel: laplacian
  mean_bias: true
  ridge: 0.0006716
