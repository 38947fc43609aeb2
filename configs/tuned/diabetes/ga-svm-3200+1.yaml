# Found by: nsvm reproduce verdict --retune --only diabetes --column ga-svm-3200 --seed 0
# 2 swarms of 40 particles, 40 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0220765
model: ga-svm
settings:
  C: 14.28
  ascent_rate: 1.773
  epsilon: 0.9429
  gamma: 0.113
  p1: 0.0485
  p2: 0.0439
  standardize: true
  sweeps: 78
