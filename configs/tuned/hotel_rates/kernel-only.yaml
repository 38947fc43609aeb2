# Found by: nsvm reproduce verdict --retune --only hotel_rates --column kernel-only --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 533.652
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 50.55
  epsilon: 0.01648
  gamma: 0.005046
  kernel: laplacian
  mean_bias: false
  ridge: 0.001608
