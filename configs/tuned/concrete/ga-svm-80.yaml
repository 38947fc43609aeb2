# Found by: nsvm reproduce verdict --retune --only concrete --column ga-svm-80 --seed 0
# 2 swarms of 8 particles, 5 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00517066
model: ga-svm
settings:
  C: 1.744
  ascent_rate: 0.4366
  epsilon: 0.003133
  gamma: 0.6877
  p1: 0.0001969
  p2: 0.01358
  standardize: false
  sweeps: 56
