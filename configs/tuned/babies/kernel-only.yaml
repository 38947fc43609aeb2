# Found by: nsvm reproduce verdict --retune --only babies --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 228.751
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 2.794
  epsilon: 0.6821
  gamma: 0.01054
  kernel: matern52
  mean_bias: false
  ridge: 0.0005
