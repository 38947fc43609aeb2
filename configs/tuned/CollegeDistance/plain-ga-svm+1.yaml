# Found by: nsvm reproduce verdict --retune --only CollegeDistance --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2.52318
model: ga-svm
settings:
  standardize: true
  C: 962.4
  ascent_rate: 0.6202
  epsilon: 0.07831
  gamma: 0.00128
  p1: 0.002801
  p2: 0.01838
  sweeps: 10
