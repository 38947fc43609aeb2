# Found by: nsvm reproduce verdict --retune --only nlschools --column plain-ga-svm --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 45.3123
model: ga-svm
settings:
  standardize: true
  C: 863.3
  ascent_rate: 0.1367
  epsilon: 0.3701
  gamma: 0.01143
  p1: 0.001216
  p2: 2.154
  sweeps: 18
