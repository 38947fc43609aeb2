# Found by: nsvm reproduce verdict --retune --only car_prices --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 4.94957e+06
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 72.03
  epsilon: 0.1032
  gamma: 0.006796
  kernel: rbf
  mean_bias: true
  ridge: 0.0009776
