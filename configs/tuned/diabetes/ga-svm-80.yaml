# Found by: nsvm reproduce verdict --retune --only diabetes --column ga-svm-80 --seed 0
# 2 swarms of 8 particles, 5 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0264943
model: ga-svm
settings:
  C: 12.78
  ascent_rate: 0.1021
  epsilon: 0.455
  gamma: 0.08193
  p1: 0.001058
  p2: 0.06017
  standardize: true
  sweeps: 326
