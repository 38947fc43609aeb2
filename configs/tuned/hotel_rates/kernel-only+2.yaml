# Found by: nsvm reproduce verdict --retune --only hotel_rates --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 500.858
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 122.2
  epsilon: 0.01582
  gamma: 0.002734
  kernel: laplacian
  mean_bias: true
  ridge: 0.001527
