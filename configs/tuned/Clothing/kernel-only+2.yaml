# Found by: nsvm reproduce verdict --retune --only Clothing --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 7.81033e+06
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 8.181
  epsilon: 0.3727
  gamma: 0.02391
  kernel: rbf
  mean_bias: false
  ridge: 0.0005
