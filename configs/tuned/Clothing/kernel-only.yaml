# Found by: nsvm reproduce verdict --retune --only Clothing --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 7.44005e+06
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 268.1
  epsilon: 0.5342
  gamma: 0.0008575
  kernel: rbf
  mean_bias: true
  ridge: 0.0005401
