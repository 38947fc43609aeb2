# Found by: nsvm reproduce table1-full --retune --only boston-full --column ga-svm --seed 0
# 2 swarms of 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.00440384
model: ga-svm
settings:
  C: 609.5
  ascent_rate: 0.0555
  epsilon: 0.06308
  gamma: 0.04325
  p1: 0.0001498
  p2: 0.04891
  standardize: true
  sweeps: 783
