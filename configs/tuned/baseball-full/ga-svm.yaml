# Found by: nsvm reproduce table1-full --retune --only baseball-full --column ga-svm --seed 0
# 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.0127104
model: ga-svm
settings:
  C: 24.66
  ascent_rate: 0.09397
  epsilon: 0.008035
  gamma: 0.0819
  p1: 0.0006388
  p2: 0.863
  standardize: false
  sweeps: 89
