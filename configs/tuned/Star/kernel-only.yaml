# Found by: nsvm reproduce verdict --retune --only Star --column kernel-only --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 1997.19
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 73.41
  epsilon: 0.6084
  gamma: 0.0004166
  kernel: matern52
  mean_bias: true
  ridge: 0.0006769
