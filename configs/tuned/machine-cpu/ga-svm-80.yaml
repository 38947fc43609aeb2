# Found by: nsvm reproduce verdict --retune --only machine-cpu --column ga-svm-80 --seed 0
# 2 swarms of 8 particles, 5 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00666741
model: ga-svm
settings:
  C: 4.706
  ascent_rate: 0.2266
  epsilon: 0.09135
  gamma: 0.3848
  p1: 0.0001133
  p2: 0.009013
  standardize: false
  sweeps: 157
