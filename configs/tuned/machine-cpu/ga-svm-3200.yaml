# Found by: nsvm reproduce verdict --retune --only machine-cpu --column ga-svm-3200 --seed 0
# 2 swarms of 40 particles, 40 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00600883
model: ga-svm
settings:
  C: 4.606
  ascent_rate: 0.8872
  epsilon: 0.06829
  gamma: 0.3674
  p1: 0.0001969
  p2: 0.03858
  standardize: false
  sweeps: 50
