# Found by: nsvm reproduce verdict --retune --only hprice3 --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.16829e+08
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 1.724
  epsilon: 0.008158
  gamma: 0.032
  kernel: matern32
  mean_bias: false
  ridge: 0.163
