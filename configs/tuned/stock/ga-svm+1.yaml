# Found by: nsvm reproduce table1 --retune --only stock --column ga-svm --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000909265
model: ga-svm
settings:
  C: 7.583
  ascent_rate: 0.05731
  epsilon: 0.003926
  gamma: 26.26
  p1: 0.0001818
  p2: 0.009589
  standardize: false
  sweeps: 761
