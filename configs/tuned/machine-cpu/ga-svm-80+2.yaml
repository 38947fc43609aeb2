# Found by: nsvm reproduce verdict --retune --only machine-cpu --column ga-svm-80 --seed 0
# 2 swarms of 8 particles, 5 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00693594
model: ga-svm
settings:
  C: 266.1
  ascent_rate: 0.3292
  epsilon: 0.02733
  gamma: 0.3116
  p1: 0.176
  p2: 0.4521
  standardize: false
  sweeps: 214
