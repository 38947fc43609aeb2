# Found by: nsvm reproduce verdict --retune --only Diamond --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 332018
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 367.2
  epsilon: 0.02339
  gamma: 0.02589
  kernel: rbf
  mean_bias: false
  ridge: 0.0005
