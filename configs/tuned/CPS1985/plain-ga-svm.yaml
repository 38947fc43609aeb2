# Found by: nsvm reproduce verdict --retune --only CPS1985 --column plain-ga-svm --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 16.0155
model: ga-svm
settings:
  standardize: true
  C: 1.298
  ascent_rate: 0.2987
  epsilon: 0.003104
  gamma: 0.01253
  p1: 0.002127
  p2: 0.2484
  sweeps: 146
