# Found by: nsvm reproduce verdict --retune --only machine-cpu --column ga-svm-80 --seed 0
# 2 swarms of 8 particles, 5 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00657758
model: ga-svm
settings:
  C: 2.87
  ascent_rate: 0.331
  epsilon: 0.02339
  gamma: 0.6234
  p1: 0.0438
  p2: 0.6968
  standardize: false
  sweeps: 55
