# Found by: nsvm reproduce table1 --retune --only boston --column ga-svm --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00567983
model: ga-svm
settings:
  C: 3.449
  ascent_rate: 0.05453
  epsilon: 0.1289
  gamma: 0.06915
  p1: 0.005955
  p2: 1.901
  standardize: true
  sweeps: 109
