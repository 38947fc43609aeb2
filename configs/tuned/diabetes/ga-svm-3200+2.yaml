# Found by: nsvm reproduce verdict --retune --only diabetes --column ga-svm-3200 --seed 0
# 2 swarms of 40 particles, 40 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0229196
model: ga-svm
settings:
  C: 100.3
  ascent_rate: 1.996
  epsilon: 0.1936
  gamma: 0.2378
  p1: 0.0001598
  p2: 0.00467
  standardize: false
  sweeps: 1128
