# Found by: nsvm reproduce verdict --retune --only RecreationDemand --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 22.0154
model: ga-svm
settings:
  standardize: true
  C: 11.74
  ascent_rate: 0.2393
  epsilon: 0.03448
  gamma: 0.9756
  p1: 0.0003926
  p2: 0.7688
  sweeps: 224
