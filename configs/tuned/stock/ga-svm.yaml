# Found by: nsvm reproduce table1 --retune --only stock --column ga-svm --seed 0
# 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000853012
model: ga-svm
settings:
  standardize: false
  C: 1.406
  ascent_rate: 0.9562
  epsilon: 0.009959
  gamma: 25.67
  p1: 0.06219
  p2: 0.009558
  sweeps: 251
