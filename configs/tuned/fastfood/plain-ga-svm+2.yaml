# Found by: nsvm reproduce verdict --retune --only fastfood --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 97147.9
model: ga-svm
settings:
  standardize: true
  C: 501.6
  ascent_rate: 1.13
  epsilon: 0.009953
  gamma: 0.001792
  p1: 0.02167
  p2: 0.336
  sweeps: 84
