# Found by: nsvm reproduce table1 --retune --only baseball --column ga-svm --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0232985
model: ga-svm
settings:
  C: 173.5
  ascent_rate: 0.01127
  epsilon: 0.006514
  gamma: 0.001119
  p1: 0.7937
  p2: 0.004584
  standardize: true
  sweeps: 127
