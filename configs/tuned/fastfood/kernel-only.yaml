# Found by: nsvm reproduce verdict --retune --only fastfood --column kernel-only --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 100735
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 925.6
  epsilon: 0.06865
  gamma: 0.0006554
  kernel: rbf
  mean_bias: true
  ridge: 0.0005787
