# Found by: nsvm reproduce verdict --retune --only concrete --column ga-svm-3200 --seed 0
# 2 swarms of 40 particles, 40 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00479931
model: ga-svm
settings:
  C: 25.95
  ascent_rate: 0.3438
  epsilon: 0.0304
  gamma: 0.02515
  p1: 0.0002231
  p2: 0.002712
  standardize: true
  sweeps: 904
