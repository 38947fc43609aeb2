# Found by: nsvm reproduce verdict --retune --only PhDPublications --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.20535
model: ga-svm
settings:
  standardize: true
  C: 103.2
  ascent_rate: 0.015
  epsilon: 0.06501
  gamma: 0.02848
  p1: 0.003359
  p2: 2.574
  sweeps: 14
