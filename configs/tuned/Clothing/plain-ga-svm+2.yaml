# Found by: nsvm reproduce verdict --retune --only Clothing --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 7.76938e+06
model: ga-svm
settings:
  standardize: true
  C: 5.296
  ascent_rate: 0.2855
  epsilon: 0.2939
  gamma: 0.03503
  p1: 0.02179
  p2: 2.008
  sweeps: 91
