# Found by: nsvm reproduce verdict --retune --only fastfood --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 103797
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 250.7
  epsilon: 0.1902
  gamma: 0.001367
  kernel: rbf
  mean_bias: false
  ridge: 0.0005
