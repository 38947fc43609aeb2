# Found by: nsvm reproduce verdict --retune --only CPS1985 --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 16.3246
model: ga-svm
settings:
  standardize: true
  C: 3.857
  ascent_rate: 0.3933
  epsilon: 0.1594
  gamma: 0.003084
  p1: 0.1648
  p2: 0.1797
  sweeps: 88
