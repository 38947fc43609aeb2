# Found by: nsvm reproduce verdict --retune --only concrete --column ga-svm-3200 --seed 0
# 2 swarms of 40 particles, 40 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00496804
model: ga-svm
settings:
  C: 10.53
  ascent_rate: 0.2615
  epsilon: 0.009384
  gamma: 0.04488
  p1: 0.0006552
  p2: 0.02737
  standardize: true
  sweeps: 126
