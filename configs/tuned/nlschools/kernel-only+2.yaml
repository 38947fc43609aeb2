# Found by: nsvm reproduce verdict --retune --only nlschools --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 43.9659
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 2.687
  epsilon: 0.3257
  gamma: 0.01526
  kernel: laplacian
  mean_bias: false
  ridge: 0.0005
