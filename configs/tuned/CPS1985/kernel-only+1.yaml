# Found by: nsvm reproduce verdict --retune --only CPS1985 --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 16.2808
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 1.037
  epsilon: 0.3526
  gamma: 0.02295
  kernel: rbf
  mean_bias: true
  ridge: 0.0077
