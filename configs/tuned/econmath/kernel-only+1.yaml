# Found by: nsvm reproduce verdict --retune --only econmath --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 97.5439
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 25.76
  epsilon: 0.5823
  gamma: 0.0009753
  kernel: matern52
  mean_bias: false
  ridge: 0.0005
