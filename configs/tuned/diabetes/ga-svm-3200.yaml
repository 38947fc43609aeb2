# Found by: nsvm reproduce verdict --retune --only diabetes --column ga-svm-3200 --seed 0
# 2 swarms of 40 particles, 40 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0229146
model: ga-svm
settings:
  C: 31.84
  ascent_rate: 1.942
  epsilon: 0.1823
  gamma: 0.8542
  p1: 0.0001917
  p2: 2.282
  standardize: false
  sweeps: 3811
