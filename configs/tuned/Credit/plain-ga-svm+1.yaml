# Found by: nsvm reproduce verdict --retune --only Credit --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 6831.78
model: ga-svm
settings:
  standardize: true
  C: 934.2
  ascent_rate: 0.5694
  epsilon: 0.008956
  gamma: 0.00723
  p1: 0.08467
  p2: 0.001686
  sweeps: 577
