# Found by: nsvm reproduce verdict --retune --only diabetes --column ga-svm-3200 --seed 0
# 2 swarms of 40 particles, 40 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0232593
model: ga-svm
settings:
  C: 748.2
  ascent_rate: 0.8832
  epsilon: 0.889
  gamma: 0.0212
  p1: 0.4454
  p2: 0.001165
  standardize: true
  sweeps: 995
