# Found by: nsvm reproduce table1-full --retune --only concrete-full --column ga-svm --seed 0
# 10 particles, 8 iterations, 40 splits of repeated 10-fold. Search score (optimistic): 0.000274715
model: ga-svm
settings:
  C: 101.4
  ascent_rate: 0.6904
  epsilon: 0.03932
  gamma: 0.02273
  p1: 0.0002427
  p2: 1.495
  standardize: true
  sweeps: 583
