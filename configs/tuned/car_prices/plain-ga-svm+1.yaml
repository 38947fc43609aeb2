# Found by: nsvm reproduce verdict --retune --only car_prices --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 5.0907e+06
model: ga-svm
settings:
  standardize: true
  C: 808.1
  ascent_rate: 0.3418
  epsilon: 0.0038
  gamma: 0.004857
  p1: 0.0004667
  p2: 0.2069
  sweeps: 980
