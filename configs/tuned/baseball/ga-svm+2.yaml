# Found by: nsvm reproduce table1 --retune --only baseball --column ga-svm --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0233536
model: ga-svm
settings:
  C: 3.99
  ascent_rate: 0.6674
  epsilon: 0.08049
  gamma: 0.009474
  p1: 1.0
  p2: 2.027
  standardize: false
  sweeps: 60
