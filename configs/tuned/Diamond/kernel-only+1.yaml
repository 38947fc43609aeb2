# Found by: nsvm reproduce verdict --retune --only Diamond --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 175631
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 533.4
  epsilon: 0.002776
  gamma: 0.01613
  kernel: laplacian
  mean_bias: false
  ridge: 0.0005457
