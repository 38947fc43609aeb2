# Found by: nsvm reproduce table1 --retune --only electrical --column ga-svm --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00649106
model: ga-svm
settings:
  C: 24.38
  ascent_rate: 0.0128
  epsilon: 0.01229
  gamma: 2.275
  p1: 0.0002624
  p2: 1.11
  standardize: false
  sweeps: 121
