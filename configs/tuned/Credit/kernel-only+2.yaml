# Found by: nsvm reproduce verdict --retune --only Credit --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 6112.1
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 65.61
  epsilon: 0.01007
  gamma: 0.003176
  kernel: matern52
  mean_bias: false
  ridge: 0.0005
