# Found by: nsvm reproduce verdict --retune --only TeachingRatings --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.283084
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 17.34
  epsilon: 0.2226
  gamma: 0.01115
  kernel: matern52
  mean_bias: false
  ridge: 0.0005
