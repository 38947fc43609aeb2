# Found by: nsvm reproduce table1 --retune --only machine-cpu --column ga-svm --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00623598
model: ga-svm
settings:
  C: 51.6
  ascent_rate: 0.8796
  epsilon: 0.1048
  gamma: 0.07217
  p1: 0.0004941
  p2: 0.05768
  standardize: false
  sweeps: 511
