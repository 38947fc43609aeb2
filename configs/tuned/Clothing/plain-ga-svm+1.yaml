# Found by: nsvm reproduce verdict --retune --only Clothing --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 7.53636e+06
model: ga-svm
settings:
  standardize: true
  C: 5.549
  ascent_rate: 0.7213
  epsilon: 0.127
  gamma: 0.04157
  p1: 0.0008824
  p2: 0.01202
  sweeps: 609
