# Found by: nsvm reproduce verdict --retune --only hprice3 --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.44296e+08
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 10.37
  epsilon: 0.4677
  gamma: 0.005693
  kernel: matern32
  mean_bias: false
  ridge: 0.0005757
