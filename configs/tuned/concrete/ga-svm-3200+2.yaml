# Found by: nsvm reproduce verdict --retune --only concrete --column ga-svm-3200 --seed 0
# 2 swarms of 40 particles, 40 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00498901
model: ga-svm
settings:
  C: 22.27
  ascent_rate: 0.2522
  epsilon: 0.02939
  gamma: 0.02762
  p1: 0.009824
  p2: 0.04557
  standardize: true
  sweeps: 684
