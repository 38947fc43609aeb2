# Found by: nsvm reproduce table1 --retune --only electrical --column ga-svm --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00635643
model: ga-svm
settings:
  C: 64.39
  ascent_rate: 0.0257
  epsilon: 0.007307
  gamma: 10.91
  p1: 0.0001652
  p2: 0.02766
  standardize: false
  sweeps: 101
