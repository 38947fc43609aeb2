# Found by: nsvm reproduce verdict --retune --only concrete --column ga-svm-80 --seed 0
# 2 swarms of 8 particles, 5 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00519688
model: ga-svm
settings:
  C: 5.509
  ascent_rate: 0.2706
  epsilon: 0.1193
  gamma: 0.07023
  p1: 0.1744
  p2: 0.0445
  standardize: true
  sweeps: 126
