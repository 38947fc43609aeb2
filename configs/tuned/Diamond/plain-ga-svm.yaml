# Found by: nsvm reproduce verdict --retune --only Diamond --column plain-ga-svm --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 325275
model: ga-svm
settings:
  standardize: true
  C: 174.6
  ascent_rate: 1.045
  epsilon: 0.005972
  gamma: 0.02412
  p1: 0.04456
  p2: 0.001104
  sweeps: 533
