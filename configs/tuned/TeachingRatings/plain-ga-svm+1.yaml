# Found by: nsvm reproduce verdict --retune --only TeachingRatings --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.288635
model: ga-svm
settings:
  standardize: true
  C: 12.03
  ascent_rate: 0.2505
  epsilon: 0.09025
  gamma: 0.01745
  p1: 0.006058
  p2: 0.002899
  sweeps: 71
