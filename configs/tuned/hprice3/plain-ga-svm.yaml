# Found by: nsvm reproduce verdict --retune --only hprice3 --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.24127e+08
model: ga-svm
settings:
  standardize: true
  C: 3.759
  ascent_rate: 0.07056
  epsilon: 0.09634
  gamma: 0.05778
  p1: 0.6313
  p2: 0.07248
  sweeps: 947
