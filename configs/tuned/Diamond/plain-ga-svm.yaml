# Found by: nsvm reproduce verdict --retune --only Diamond --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 323854
model: ga-svm
settings:
  standardize: true
  C: 194.5
  ascent_rate: 1.174
  epsilon: 0.00547
  gamma: 0.02617
  p1: 0.0259
  p2: 0.001205
  sweeps: 533
