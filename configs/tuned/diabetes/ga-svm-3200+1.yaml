# Found by: nsvm reproduce verdict --retune --only diabetes --column ga-svm-3200 --seed 0
# 2 swarms of 40 particles, 40 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.022274
model: ga-svm
settings:
  C: 60.61
  ascent_rate: 1.487
  epsilon: 0.9391
  gamma: 0.08327
  p1: 0.01182
  p2: 0.6024
  standardize: true
  sweeps: 432
