# Found by: nsvm reproduce verdict --retune --only CPS1985 --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 15.9476
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 2.05
  epsilon: 0.4901
  gamma: 0.0562
  kernel: rbf
  mean_bias: true
  ridge: 0.0007901
