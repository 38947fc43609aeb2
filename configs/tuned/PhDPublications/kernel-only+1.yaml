# Found by: nsvm reproduce verdict --retune --only PhDPublications --column kernel-only --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.19613
model: ga-svm
settings:
  equal_columns: true
  rule: convergent
  tol: 0.002
  C: 6.426
  epsilon: 0.5323
  gamma: 0.005196
  kernel: rbf
  mean_bias: true
  ridge: 0.001109
