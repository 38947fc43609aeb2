# Found by: nsvm reproduce verdict --retune --only hotel_rates --column plain-ga-svm --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 814.525
model: ga-svm
settings:
  standardize: true
  C: 7.235
  ascent_rate: 0.2185
  epsilon: 0.004581
  gamma: 0.01005
  p1: 0.0003614
  p2: 0.006745
  sweeps: 129
