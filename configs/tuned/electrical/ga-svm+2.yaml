# Found by: nsvm reproduce table1 --retune --only electrical --column ga-svm --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00628721
model: ga-svm
settings:
  C: 598.3
  ascent_rate: 0.1013
  epsilon: 0.007876
  gamma: 12.0
  p1: 0.9821
  p2: 0.3709
  standardize: false
  sweeps: 13
