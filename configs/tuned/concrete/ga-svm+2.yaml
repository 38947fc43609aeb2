# Found by: nsvm reproduce table1 --retune --only concrete --column ga-svm --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00500498
model: ga-svm
settings:
  C: 17.62
  ascent_rate: 0.2226
  epsilon: 0.08467
  gamma: 0.03734
  p1: 0.003408
  p2: 1.072
  standardize: true
  sweeps: 322
