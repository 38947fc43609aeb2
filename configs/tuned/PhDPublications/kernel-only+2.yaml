# Found by: nsvm reproduce verdict --retune --only PhDPublications --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.26326
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 1.791
  epsilon: 0.4888
  gamma: 0.01695
  kernel: matern32
  mean_bias: true
  ridge: 0.5634
