# Found by: nsvm reproduce verdict --retune --only CollegeDistance --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2.52912
model: ga-svm
settings:
  standardize: true
  C: 9.961
  ascent_rate: 0.2021
  epsilon: 0.004662
  gamma: 0.002687
  p1: 0.9721
  p2: 0.03674
  sweeps: 10
