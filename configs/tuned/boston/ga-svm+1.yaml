# Found by: nsvm reproduce table1 --retune --only boston --column ga-svm --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00553452
model: ga-svm
settings:
  C: 10.02
  ascent_rate: 1.012
  epsilon: 0.004516
  gamma: 0.04108
  p1: 0.004641
  p2: 0.06543
  standardize: true
  sweeps: 884
