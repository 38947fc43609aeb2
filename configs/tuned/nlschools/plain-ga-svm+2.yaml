# Found by: nsvm reproduce verdict --retune --only nlschools --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 43.9649
model: ga-svm
settings:
  standardize: true
  C: 1.234
  ascent_rate: 0.6054
  epsilon: 0.3629
  gamma: 0.01731
  p1: 0.01069
  p2: 0.3335
  sweeps: 33
