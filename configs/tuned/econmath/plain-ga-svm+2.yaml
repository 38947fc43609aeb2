# Found by: nsvm reproduce verdict --retune --only econmath --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 93.9262
model: ga-svm
settings:
  standardize: true
  C: 48.93
  ascent_rate: 0.3175
  epsilon: 0.01892
  gamma: 0.003344
  p1: 0.01744
  p2: 0.01247
  sweeps: 33
