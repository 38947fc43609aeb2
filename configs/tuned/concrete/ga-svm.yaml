# Found by: nsvm reproduce table1 --retune --only concrete --column ga-svm --seed 0
# 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00501128
model: ga-svm
settings:
  C: 3.396
  ascent_rate: 0.1243
  epsilon: 0.004319
  gamma: 0.4568
  p1: 0.01113
  p2: 0.06683
  standardize: false
  sweeps: 694
