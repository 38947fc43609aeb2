# Found by: nsvm reproduce verdict --retune --only Credit --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 6252.17
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 1797.0
  epsilon: 0.001197
  gamma: 0.006799
  kernel: rbf
  mean_bias: true
  ridge: 0.001214
