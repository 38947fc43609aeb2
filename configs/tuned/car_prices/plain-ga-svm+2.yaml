# Found by: nsvm reproduce verdict --retune --only car_prices --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 5.02591e+06
model: ga-svm
settings:
  standardize: true
  C: 30.74
  ascent_rate: 0.2951
  epsilon: 0.09501
  gamma: 0.01258
  p1: 0.001801
  p2: 0.426
  sweeps: 534
