# Found by: nsvm reproduce verdict --retune --only Credit --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 5597.88
model: ga-svm
settings:
  standardize: true
  C: 79.43
  ascent_rate: 1.475
  epsilon: 0.01388
  gamma: 0.009193
  p1: 0.00011
  p2: 0.00562
  sweeps: 569
