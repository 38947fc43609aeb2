# Found by: nsvm reproduce verdict --retune --only hprice3 --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.58151e+08
model: ga-svm
settings:
  standardize: true
  C: 4.048
  ascent_rate: 0.01196
  epsilon: 0.03822
  gamma: 0.03072
  p1: 0.2399
  p2: 0.04347
  sweeps: 65
