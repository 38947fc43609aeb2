# Found by: nsvm reproduce table1-full --retune --only baseball-full --column ga-svm --seed 0
# 2 swarms of 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.012639
model: ga-svm
settings:
  C: 5.192
  ascent_rate: 0.07563
  epsilon: 0.00393
  gamma: 0.09429
  p1: 0.1711
  p2: 0.6957
  standardize: false
  sweeps: 107
