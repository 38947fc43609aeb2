# Found by: nsvm reproduce verdict --retune --only Star --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2002.16
model: ga-svm
settings:
  standardize: true
  C: 4.7
  ascent_rate: 0.02907
  epsilon: 0.008704
  gamma: 0.006583
  p1: 0.0002108
  p2: 0.03836
  sweeps: 142
