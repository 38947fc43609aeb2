# Found by: nsvm reproduce table1 --retune --only diabetes --column ga-svm --seed 0
# 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0234626
model: ga-svm
settings:
  C: 1.697
  ascent_rate: 0.1354
  epsilon: 0.1803
  gamma: 2.297
  p1: 0.0008227
  p2: 0.1934
  standardize: false
  sweeps: 818
