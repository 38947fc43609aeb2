# Found by: nsvm reproduce verdict --retune --only TeachingRatings --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.27267
model: ga-svm
settings:
  standardize: true
  C: 36.6
  ascent_rate: 1.092
  epsilon: 0.1198
  gamma: 0.008178
  p1: 0.1663
  p2: 0.4097
  sweeps: 218
