# Found by: nsvm reproduce verdict --retune --only babies --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 224.546
model: ga-svm
settings:
  standardize: true
  C: 182.0
  ascent_rate: 0.01085
  epsilon: 0.003648
  gamma: 0.03685
  p1: 0.08256
  p2: 0.001955
  sweeps: 47
