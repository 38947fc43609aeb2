# Found by: nsvm reproduce table1 --retune --only machine-cpu --column ga-svm --seed 0
# 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00606504
model: ga-svm
settings:
  C: 6.153
  ascent_rate: 0.1462
  epsilon: 0.04556
  gamma: 0.3268
  p1: 0.06078
  p2: 0.1823
  standardize: false
  sweeps: 369
