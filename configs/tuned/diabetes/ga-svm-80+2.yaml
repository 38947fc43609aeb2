# Found by: nsvm reproduce verdict --retune --only diabetes --column ga-svm-80 --seed 0
# 2 swarms of 8 particles, 5 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0252377
model: ga-svm
settings:
  C: 17.4
  ascent_rate: 0.3517
  epsilon: 0.1603
  gamma: 1.388
  p1: 0.01431
  p2: 0.05348
  standardize: false
  sweeps: 118
