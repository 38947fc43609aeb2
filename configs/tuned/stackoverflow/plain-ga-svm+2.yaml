# Found by: nsvm reproduce verdict --retune --only stackoverflow --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 5.81768e+08
model: ga-svm
settings:
  standardize: true
  C: 173.5
  ascent_rate: 0.2373
  epsilon: 0.03
  gamma: 0.003672
  p1: 0.05736
  p2: 0.021
  sweeps: 54
