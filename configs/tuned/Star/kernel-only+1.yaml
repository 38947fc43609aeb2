# Found by: nsvm reproduce verdict --retune --only Star --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2009.61
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 245.8
  epsilon: 0.4718
  gamma: 0.0003173
  kernel: rbf
  mean_bias: false
  ridge: 0.0005
