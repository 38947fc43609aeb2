# Found by: nsvm reproduce verdict --retune --only Workinghours --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 665152
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 0.3017
  epsilon: 0.4692
  gamma: 0.02783
  kernel: matern52
  mean_bias: false
  ridge: 0.02074
