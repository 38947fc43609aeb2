# Found by: nsvm reproduce verdict --retune --only Clothing --column kernel-only --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 7.4876e+06
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 260.0
  epsilon: 0.5348
  gamma: 0.001005
  kernel: rbf
  mean_bias: false
  ridge: 0.0005
