# Found by: nsvm reproduce verdict --retune --only hotel_rates --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 540.073
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 106.8
  epsilon: 0.000499
  gamma: 0.002319
  kernel: laplacian
  mean_bias: true
  ridge: 0.001743
