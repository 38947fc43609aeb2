# Found by: nsvm reproduce verdict --retune --only machine-cpu --column ga-svm-3200 --seed 0
# 2 swarms of 40 particles, 40 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00614896
model: ga-svm
settings:
  C: 24.17
  ascent_rate: 0.3522
  epsilon: 0.1188
  gamma: 0.1001
  p1: 0.02803
  p2: 2.042
  standardize: false
  sweeps: 755
