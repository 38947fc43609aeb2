# Found by: nsvm reproduce verdict --retune --only CPS1985 --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 16.5483
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 1.746
  epsilon: 0.4234
  gamma: 0.01866
  kernel: laplacian
  mean_bias: true
  ridge: 0.00211
