# Found by: nsvm reproduce verdict --retune --only Workinghours --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 644192
model: ga-svm
settings:
  standardize: true
  C: 0.6629
  ascent_rate: 0.01255
  epsilon: 0.6035
  gamma: 0.0557
  p1: 0.00013
  p2: 0.003436
  sweeps: 120
