# Found by: nsvm reproduce verdict --retune --only RecreationDemand --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 23.7467
model: ga-svm
settings:
  standardize: true
  C: 5.392
  ascent_rate: 0.06638
  epsilon: 0.006258
  gamma: 1.318
  p1: 0.01727
  p2: 1.57
  sweeps: 31
