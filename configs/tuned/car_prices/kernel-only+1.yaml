# Found by: nsvm reproduce verdict --retune --only car_prices --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 4.91636e+06
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 271.0
  epsilon: 0.0931
  gamma: 0.0043
  kernel: rbf
  mean_bias: false
  ridge: 0.0005
