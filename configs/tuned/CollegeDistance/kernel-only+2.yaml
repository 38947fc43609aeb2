# Found by: nsvm reproduce verdict --retune --only CollegeDistance --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2.54029
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 5.659
  epsilon: 0.4862
  gamma: 0.001076
  kernel: matern52
  mean_bias: false
  ridge: 0.002271
