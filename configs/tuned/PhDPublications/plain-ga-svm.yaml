# Found by: nsvm reproduce verdict --retune --only PhDPublications --column plain-ga-svm --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.24778
model: ga-svm
settings:
  standardize: true
  C: 20.21
  ascent_rate: 0.08831
  epsilon: 0.06578
  gamma: 0.002238
  p1: 0.01005
  p2: 0.01933
  sweeps: 89
