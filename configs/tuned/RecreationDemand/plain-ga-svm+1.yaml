# Found by: nsvm reproduce verdict --retune --only RecreationDemand --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 22.4234
model: ga-svm
settings:
  standardize: true
  C: 7.254
  ascent_rate: 0.1387
  epsilon: 0.1178
  gamma: 2.287
  p1: 0.006399
  p2: 0.002326
  sweeps: 520
