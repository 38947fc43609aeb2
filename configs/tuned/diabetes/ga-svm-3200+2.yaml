# Found by: nsvm reproduce verdict --retune --only diabetes --column ga-svm-3200 --seed 0
# 2 swarms of 40 particles, 40 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0229262
model: ga-svm
settings:
  C: 4.692
  ascent_rate: 1.467
  epsilon: 0.1823
  gamma: 1.596
  p1: 0.003218
  p2: 0.03571
  standardize: false
  sweeps: 962
