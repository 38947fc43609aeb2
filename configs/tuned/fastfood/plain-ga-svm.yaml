# Found by: nsvm reproduce verdict --retune --only fastfood --column plain-ga-svm --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 112548
model: ga-svm
settings:
  standardize: true
  C: 58.86
  ascent_rate: 1.014
  epsilon: 0.1501
  gamma: 0.0004039
  p1: 0.0004529
  p2: 0.01495
  sweeps: 60
