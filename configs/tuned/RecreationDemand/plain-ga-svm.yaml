# Found by: nsvm reproduce verdict --retune --only RecreationDemand --column plain-ga-svm --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 23.7869
model: ga-svm
settings:
  standardize: true
  C: 5.178
  ascent_rate: 0.06228
  epsilon: 0.01689
  gamma: 1.288
  p1: 0.02003
  p2: 1.027
  sweeps: 31
