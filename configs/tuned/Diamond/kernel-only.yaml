# Found by: nsvm reproduce verdict --retune --only Diamond --column kernel-only --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 332805
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 295.5
  epsilon: 0.02226
  gamma: 0.0285
  kernel: rbf
  mean_bias: true
  ridge: 0.0005312
