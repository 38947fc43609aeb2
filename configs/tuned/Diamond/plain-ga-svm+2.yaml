# Found by: nsvm reproduce verdict --retune --only Diamond --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 226648
model: ga-svm
settings:
  standardize: true
  C: 76.35
  ascent_rate: 0.7721
  epsilon: 0.01076
  gamma: 0.01006
  p1: 0.5028
  p2: 0.5095
  sweeps: 657
