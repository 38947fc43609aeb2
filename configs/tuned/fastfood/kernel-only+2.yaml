# Found by: nsvm reproduce verdict --retune --only fastfood --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 100441
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 183.4
  epsilon: 0.08726
  gamma: 0.0003015
  kernel: matern32
  mean_bias: true
  ridge: 0.0007523
