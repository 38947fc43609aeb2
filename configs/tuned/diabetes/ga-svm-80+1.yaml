# Found by: nsvm reproduce verdict --retune --only diabetes --column ga-svm-80 --seed 0
# 2 swarms of 8 particles, 5 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0227245
model: ga-svm
settings:
  C: 15.09
  ascent_rate: 1.183
  epsilon: 0.9066
  gamma: 0.1393
  p1: 0.01395
  p2: 0.4951
  standardize: true
  sweeps: 248
