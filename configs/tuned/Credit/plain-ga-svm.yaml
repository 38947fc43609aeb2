# Found by: nsvm reproduce verdict --retune --only Credit --column plain-ga-svm --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 5669.22
model: ga-svm
settings:
  standardize: true
  C: 60.81
  ascent_rate: 1.471
  epsilon: 0.01376
  gamma: 0.008667
  p1: 0.0001078
  p2: 0.00601
  sweeps: 585
