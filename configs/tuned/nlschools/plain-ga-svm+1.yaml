# Found by: nsvm reproduce verdict --retune --only nlschools --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 44.3119
model: ga-svm
settings:
  standardize: true
  C: 445.7
  ascent_rate: 0.01002
  epsilon: 0.003536
  gamma: 0.019
  p1: 0.007242
  p2: 0.1342
  sweeps: 19
