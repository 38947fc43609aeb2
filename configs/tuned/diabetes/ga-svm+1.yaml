# Found by: nsvm reproduce table1 --retune --only diabetes --column ga-svm --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0223277
model: ga-svm
settings:
  C: 3.479
  ascent_rate: 1.397
  epsilon: 0.1833
  gamma: 1.925
  p1: 0.002576
  p2: 0.001348
  standardize: false
  sweeps: 565
