# Found by: nsvm reproduce table1 --retune --only boston --column ga-svm --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00567756
model: ga-svm
settings:
  C: 1.662
  ascent_rate: 0.5498
  epsilon: 0.1389
  gamma: 0.09627
  p1: 0.07371
  p2: 1.652
  standardize: true
  sweeps: 65
