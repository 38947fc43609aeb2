# Found by: nsvm reproduce verdict --retune --only econmath --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 96.9293
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 51.91
  epsilon: 0.4028
  gamma: 0.0004272
  kernel: matern32
  mean_bias: false
  ridge: 0.0005
