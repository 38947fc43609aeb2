# Found by: nsvm reproduce verdict --retune --only PhDPublications --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.23971
model: ga-svm
settings:
  standardize: true
  C: 20.43
  ascent_rate: 0.09515
  epsilon: 0.008595
  gamma: 0.002636
  p1: 0.007378
  p2: 0.01842
  sweeps: 90
