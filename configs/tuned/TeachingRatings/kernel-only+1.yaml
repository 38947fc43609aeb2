# Found by: nsvm reproduce verdict --retune --only TeachingRatings --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.277032
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 23.07
  epsilon: 0.5202
  gamma: 0.004714
  kernel: matern32
  mean_bias: false
  ridge: 0.0005616
