# Found by: nsvm reproduce verdict --retune --only hprice3 --column plain-ga-svm --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.24562e+08
model: ga-svm
settings:
  standardize: true
  C: 3.177
  ascent_rate: 0.1296
  epsilon: 0.09617
  gamma: 0.06218
  p1: 0.5234
  p2: 0.08612
  sweeps: 482
