# Found by: nsvm reproduce verdict --retune --only stackoverflow --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 5.67621e+08
model: ga-svm
settings:
  standardize: true
  C: 895.7
  ascent_rate: 0.1363
  epsilon: 0.01163
  gamma: 0.00607
  p1: 0.1712
  p2: 0.1998
  sweeps: 36
