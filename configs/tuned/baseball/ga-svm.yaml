# Found by: nsvm reproduce table1 --retune --only baseball --column ga-svm --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0232736
model: ga-svm
settings:
  C: 1.722
  ascent_rate: 0.8657
  epsilon: 0.09897
  gamma: 0.02419
  p1: 0.04678
  p2: 0.5502
  standardize: false
  sweeps: 158
