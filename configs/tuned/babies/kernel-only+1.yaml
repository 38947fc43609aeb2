# Found by: nsvm reproduce verdict --retune --only babies --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 224.892
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 1.327
  epsilon: 0.1715
  gamma: 0.02522
  kernel: rbf
  mean_bias: false
  ridge: 0.0005
