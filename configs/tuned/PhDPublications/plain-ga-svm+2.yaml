# Found by: nsvm reproduce verdict --retune --only PhDPublications --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.26042
model: ga-svm
settings:
  standardize: true
  C: 8.518
  ascent_rate: 0.1018
  epsilon: 0.4442
  gamma: 0.008959
  p1: 0.06782
  p2: 0.1995
  sweeps: 39
