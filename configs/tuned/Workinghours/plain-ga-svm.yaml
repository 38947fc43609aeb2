# Found by: nsvm reproduce verdict --retune --only Workinghours --column plain-ga-svm --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 645025
model: ga-svm
settings:
  standardize: true
  C: 0.5066
  ascent_rate: 0.01709
  epsilon: 0.6033
  gamma: 0.04667
  p1: 0.0002128
  p2: 0.001343
  sweeps: 108
