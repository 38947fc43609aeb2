# Found by: nsvm reproduce table1-full --retune --only machine-cpu-full --column ga-svm --seed 0
# 10 particles, 8 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00137808
model: ga-svm
settings:
  C: 11.37
  ascent_rate: 0.9713
  epsilon: 0.003371
  gamma: 0.1633
  p1: 0.01524
  p2: 0.8198
  standardize: false
  sweeps: 694
