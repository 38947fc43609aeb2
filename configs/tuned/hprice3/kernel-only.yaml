# Found by: nsvm reproduce verdict --retune --only hprice3 --column kernel-only --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.08919e+08
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 3.036
  epsilon: 0.08864
  gamma: 0.02272
  kernel: matern32
  mean_bias: false
  ridge: 0.0005
