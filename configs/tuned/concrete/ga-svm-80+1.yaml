# Found by: nsvm reproduce verdict --retune --only concrete --column ga-svm-80 --seed 0
# 2 swarms of 8 particles, 5 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00527977
model: ga-svm
settings:
  C: 9.502
  ascent_rate: 0.7017
  epsilon: 0.04925
  gamma: 0.04882
  p1: 0.05603
  p2: 0.4716
  standardize: true
  sweeps: 275
