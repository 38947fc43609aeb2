# Found by: nsvm reproduce verdict --retune --only econmath --column kernel-only --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 97.0344
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 78.22
  epsilon: 0.1784
  gamma: 0.0003223
  kernel: matern32
  mean_bias: true
  ridge: 0.01525
