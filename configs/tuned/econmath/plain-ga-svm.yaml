# Found by: nsvm reproduce verdict --retune --only econmath --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 96.5444
model: ga-svm
settings:
  standardize: true
  C: 639.8
  ascent_rate: 0.1493
  epsilon: 0.1689
  gamma: 0.003669
  p1: 0.0001559
  p2: 0.2597
  sweeps: 98
