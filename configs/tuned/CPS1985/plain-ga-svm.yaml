# Found by: nsvm reproduce verdict --retune --only CPS1985 --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 16.0034
model: ga-svm
settings:
  standardize: true
  C: 1.357
  ascent_rate: 0.3252
  epsilon: 0.00348
  gamma: 0.01284
  p1: 0.001533
  p2: 0.2614
  sweeps: 133
