# Found by: nsvm reproduce verdict --retune --only econmath --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 94.9751
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 13.66
  epsilon: 0.5586
  gamma: 0.0008024
  kernel: matern32
  mean_bias: false
  ridge: 0.0005141
