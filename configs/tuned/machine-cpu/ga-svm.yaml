# Found by: nsvm reproduce table1 --retune --only machine-cpu --column ga-svm --seed 0
# 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00609642
model: ga-svm
settings:
  C: 5.434
  ascent_rate: 0.1745
  epsilon: 0.04562
  gamma: 0.3673
  p1: 0.05673
  p2: 0.2784
  standardize: false
  sweeps: 287
