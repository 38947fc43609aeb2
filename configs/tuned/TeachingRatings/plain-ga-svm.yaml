# Found by: nsvm reproduce verdict --retune --only TeachingRatings --column plain-ga-svm --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.276803
model: ga-svm
settings:
  standardize: true
  C: 6.812
  ascent_rate: 0.2582
  epsilon: 0.07275
  gamma: 0.02364
  p1: 0.001174
  p2: 0.001328
  sweeps: 65
