# Found by: nsvm reproduce table1-full --retune --only concrete-full --column ga-svm --seed 0
# 2 swarms of 10 particles, 8 iterations, 40 splits of repeated 10-fold. Search score (optimistic): 0.000260061
model: ga-svm
settings:
  C: 52.3
  ascent_rate: 0.3471
  epsilon: 0.003054
  gamma: 0.5099
  p1: 0.00293
  p2: 0.002669
  standardize: false
  sweeps: 762
