# Found by: nsvm reproduce verdict --retune --only Workinghours --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 662895
model: ga-svm
settings:
  standardize: true
  C: 476.8
  ascent_rate: 0.01059
  epsilon: 0.02038
  gamma: 0.04806
  p1: 0.007259
  p2: 0.009748
  sweeps: 18
