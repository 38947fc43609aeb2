# Found by: nsvm reproduce verdict --retune --only CollegeDistance --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2.60746
model: ga-svm
settings:
  standardize: true
  C: 16.97
  ascent_rate: 0.6549
  epsilon: 0.4272
  gamma: 0.0009517
  p1: 0.003817
  p2: 0.7372
  sweeps: 20
