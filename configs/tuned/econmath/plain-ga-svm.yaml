# Found by: nsvm reproduce verdict --retune --only econmath --column plain-ga-svm --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 96.5554
model: ga-svm
settings:
  standardize: true
  C: 659.4
  ascent_rate: 0.1487
  epsilon: 0.1757
  gamma: 0.003548
  p1: 0.000144
  p2: 0.2626
  sweeps: 98
