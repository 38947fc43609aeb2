# Found by: nsvm reproduce verdict --retune --only car_prices --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 4.87496e+06
model: ga-svm
settings:
  standardize: true
  C: 960.7
  ascent_rate: 0.514
  epsilon: 0.03183
  gamma: 0.004726
  p1: 0.0001766
  p2: 0.003594
  sweeps: 899
