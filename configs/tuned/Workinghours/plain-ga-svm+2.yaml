# Found by: nsvm reproduce verdict --retune --only Workinghours --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 654116
model: ga-svm
settings:
  standardize: true
  C: 263.0
  ascent_rate: 0.9573
  epsilon: 0.08768
  gamma: 0.000935
  p1: 0.2343
  p2: 0.07063
  sweeps: 74
