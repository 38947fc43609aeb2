# Found by: nsvm reproduce table1 --retune --only stock --column ga-svm --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.00084219
model: ga-svm
settings:
  C: 534.0
  ascent_rate: 0.07671
  epsilon: 0.004306
  gamma: 27.15
  p1: 0.003822
  p2: 0.004599
  standardize: false
  sweeps: 556
