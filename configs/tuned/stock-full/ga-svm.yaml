# Found by: nsvm reproduce table1-full --retune --only stock-full --column ga-svm --seed 0
# 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000507062
model: ga-svm
settings:
  C: 261.8
  ascent_rate: 0.22
  epsilon: 0.022
  gamma: 0.5076
  p1: 0.003261
  p2: 0.1577
  standardize: true
  sweeps: 124
