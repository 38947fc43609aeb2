# Found by: nsvm reproduce verdict --retune --only fastfood --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 111576
model: ga-svm
settings:
  standardize: true
  C: 60.6
  ascent_rate: 1.46
  epsilon: 0.118
  gamma: 0.0003762
  p1: 0.0004706
  p2: 0.01831
  sweeps: 60
