# Found by: nsvm reproduce verdict --retune --only RecreationDemand --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 21.3228
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 9.195
  epsilon: 0.0008975
  gamma: 1.104
  kernel: matern32
  mean_bias: true
  ridge: 0.01133
