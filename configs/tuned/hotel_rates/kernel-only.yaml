# Found by: nsvm reproduce verdict --retune --only hotel_rates --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 535.379
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 86.78
  epsilon: 0.04858
  gamma: 0.003409
  kernel: laplacian
  mean_bias: false
  ridge: 0.0005
