# Found by: nsvm reproduce verdict --retune --only nlschools --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 44.3131
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 187.2
  epsilon: 0.8103
  gamma: 0.0003048
  kernel: rbf
  mean_bias: false
  ridge: 0.0005
