# Found by: nsvm reproduce verdict --retune --only Star --column plain-ga-svm --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2003.08
model: ga-svm
settings:
  standardize: true
  C: 4.728
  ascent_rate: 0.0303
  epsilon: 0.006138
  gamma: 0.007396
  p1: 0.0002986
  p2: 0.03998
  sweeps: 142
