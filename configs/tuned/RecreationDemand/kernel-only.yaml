# Found by: nsvm reproduce verdict --retune --only RecreationDemand --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 23.2453
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 4.584
  epsilon: 0.032
  gamma: 2.137
  kernel: laplacian
  mean_bias: false
  ridge: 0.0005
