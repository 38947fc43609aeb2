# Found by: nsvm reproduce table1 --retune --only baseball --column ga-svm --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0232377
model: ga-svm
settings:
  C: 26.29
  ascent_rate: 0.09088
  epsilon: 0.004443
  gamma: 0.02106
  p1: 0.2694
  p2: 0.008507
  standardize: false
  sweeps: 19
