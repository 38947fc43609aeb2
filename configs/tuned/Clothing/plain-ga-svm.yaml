# Found by: nsvm reproduce verdict --retune --only Clothing --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 7.52218e+06
model: ga-svm
settings:
  standardize: true
  C: 968.6
  ascent_rate: 0.4908
  epsilon: 0.03194
  gamma: 0.0005066
  p1: 0.0001732
  p2: 0.001153
  sweeps: 795
