# Found by: nsvm reproduce verdict --retune --only machine-cpu --column ga-svm-3200 --seed 0
# 2 swarms of 40 particles, 40 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00595264
model: ga-svm
settings:
  C: 8.234
  ascent_rate: 0.1662
  epsilon: 0.1149
  gamma: 0.2069
  p1: 0.001984
  p2: 0.4726
  standardize: false
  sweeps: 917
