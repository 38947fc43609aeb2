# Found by: nsvm reproduce table1 --retune --only machine-cpu --column ga-svm --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00613156
model: ga-svm
settings:
  C: 6.876
  ascent_rate: 0.5651
  epsilon: 0.09614
  gamma: 0.2433
  p1: 0.7149
  p2: 0.03871
  standardize: false
  sweeps: 208
