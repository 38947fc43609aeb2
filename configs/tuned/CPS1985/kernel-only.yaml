# Found by: nsvm reproduce verdict --retune --only CPS1985 --column kernel-only --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 16.0705
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 2.68
  epsilon: 0.4617
  gamma: 0.03283
  kernel: matern52
  mean_bias: true
  ridge: 0.001028
