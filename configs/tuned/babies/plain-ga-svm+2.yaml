# Found by: nsvm reproduce verdict --retune --only babies --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 227.636
model: ga-svm
settings:
  standardize: true
  C: 1.282
  ascent_rate: 0.38
  epsilon: 0.9017
  gamma: 0.03942
  p1: 0.001856
  p2: 0.1031
  sweeps: 957
