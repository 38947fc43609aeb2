# Found by: nsvm reproduce verdict --retune --only Credit --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 5470.09
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 167.5
  epsilon: 0.01027
  gamma: 0.00609
  kernel: rbf
  mean_bias: false
  ridge: 0.0005
