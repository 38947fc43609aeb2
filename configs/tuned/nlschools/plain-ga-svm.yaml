# Found by: nsvm reproduce verdict --retune --only nlschools --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 45.2722
model: ga-svm
settings:
  standardize: true
  C: 315.3
  ascent_rate: 0.1476
  epsilon: 0.4115
  gamma: 0.01572
  p1: 0.0003386
  p2: 1.954
  sweeps: 18
