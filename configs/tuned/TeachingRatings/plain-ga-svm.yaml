# Found by: nsvm reproduce verdict --retune --only TeachingRatings --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.276603
model: ga-svm
settings:
  standardize: true
  C: 6.771
  ascent_rate: 0.2584
  epsilon: 0.0701
  gamma: 0.02439
  p1: 0.001274
  p2: 0.001119
  sweeps: 65
