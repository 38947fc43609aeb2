# Found by: nsvm reproduce verdict --retune --only nlschools --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 45.3814
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 143.4
  epsilon: 0.8378
  gamma: 0.000326
  kernel: matern52
  mean_bias: false
  ridge: 0.0005
