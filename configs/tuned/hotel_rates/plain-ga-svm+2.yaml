# Found by: nsvm reproduce verdict --retune --only hotel_rates --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 843.843
model: ga-svm
settings:
  standardize: true
  C: 45.74
  ascent_rate: 0.3493
  epsilon: 0.01456
  gamma: 0.00925
  p1: 0.003225
  p2: 2.736
  sweeps: 62
