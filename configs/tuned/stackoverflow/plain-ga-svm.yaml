# Found by: nsvm reproduce verdict --retune --only stackoverflow --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 5.76998e+08
model: ga-svm
settings:
  standardize: true
  C: 5.977
  ascent_rate: 0.01695
  epsilon: 0.01271
  gamma: 0.005398
  p1: 0.05019
  p2: 0.009977
  sweeps: 390
