# Found by: nsvm reproduce verdict --retune --only car_prices --column plain-ga-svm --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 4.92545e+06
model: ga-svm
settings:
  standardize: true
  C: 960.7
  ascent_rate: 0.1436
  epsilon: 0.03105
  gamma: 0.009541
  p1: 0.0001018
  p2: 0.003184
  sweeps: 823
