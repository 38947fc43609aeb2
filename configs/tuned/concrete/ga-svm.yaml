# Found by: nsvm reproduce table1 --retune --only concrete --column ga-svm --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0048488
model: ga-svm
settings:
  C: 15.36
  ascent_rate: 0.1213
  epsilon: 0.01392
  gamma: 0.0327
  p1: 0.03361
  p2: 0.01355
  standardize: true
  sweeps: 961
