# Found by: nsvm reproduce verdict --retune --only car_prices --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 4.84616e+06
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 445.7
  epsilon: 0.06683
  gamma: 0.003458
  kernel: rbf
  mean_bias: false
  ridge: 0.0005
