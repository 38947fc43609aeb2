# Found by: nsvm reproduce table1 --retune --only diabetes --column ga-svm --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0234399
model: ga-svm
settings:
  C: 2.938
  ascent_rate: 0.7444
  epsilon: 0.1776
  gamma: 1.88
  p1: 0.03325
  p2: 0.002848
  standardize: false
  sweeps: 389
