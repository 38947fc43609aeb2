# Found by: nsvm reproduce verdict --retune --only TeachingRatings --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.274152
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 330.4
  epsilon: 0.1769
  gamma: 0.0008842
  kernel: matern52
  mean_bias: true
  ridge: 0.001477
