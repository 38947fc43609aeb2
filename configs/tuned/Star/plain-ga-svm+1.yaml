# Found by: nsvm reproduce verdict --retune --only Star --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2031.98
model: ga-svm
settings:
  standardize: true
  C: 774.4
  ascent_rate: 0.02694
  epsilon: 0.005992
  gamma: 0.0006676
  p1: 0.1065
  p2: 0.05475
  sweeps: 952
