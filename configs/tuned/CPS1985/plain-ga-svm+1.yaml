# Found by: nsvm reproduce verdict --retune --only CPS1985 --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 16.2648
model: ga-svm
settings:
  standardize: true
  C: 1.173
  ascent_rate: 0.0678
  epsilon: 0.3043
  gamma: 0.02376
  p1: 0.07648
  p2: 1.201
  sweeps: 208
