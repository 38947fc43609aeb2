# Found by: nsvm reproduce table1 --retune --only boston --column ga-svm --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00570103
model: ga-svm
settings:
  C: 1.991
  ascent_rate: 0.695
  epsilon: 0.149
  gamma: 0.08766
  p1: 0.01336
  p2: 1.967
  standardize: true
  sweeps: 352
