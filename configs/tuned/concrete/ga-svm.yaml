# Found by: nsvm reproduce table1 --retune --only concrete --column ga-svm --seed 0
# 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00505063
model: ga-svm
settings:
  C: 29.15
  ascent_rate: 0.1119
  epsilon: 0.009365
  gamma: 0.4049
  p1: 0.07751
  p2: 0.03729
  standardize: false
  sweeps: 419
