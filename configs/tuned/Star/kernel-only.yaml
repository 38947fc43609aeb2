# Found by: nsvm reproduce verdict --retune --only Star --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 1996.41
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 89.49
  epsilon: 0.6118
  gamma: 0.0003456
  kernel: matern52
  mean_bias: true
  ridge: 0.0005298
