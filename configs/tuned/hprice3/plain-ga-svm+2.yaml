# Found by: nsvm reproduce verdict --retune --only hprice3 --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.25186e+08
model: ga-svm
settings:
  standardize: true
  C: 1.115
  ascent_rate: 0.2564
  epsilon: 0.1259
  gamma: 0.03619
  p1: 0.8358
  p2: 0.1621
  sweeps: 7
