# Found by: nsvm reproduce verdict --retune --only Star --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2033.9
model: ga-svm
settings:
  standardize: true
  C: 2.045
  ascent_rate: 0.2105
  epsilon: 0.03533
  gamma: 0.01378
  p1: 0.0274
  p2: 0.1936
  sweeps: 16
