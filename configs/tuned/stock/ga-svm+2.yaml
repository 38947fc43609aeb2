# Found by: nsvm reproduce table1 --retune --only stock --column ga-svm --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000903192
model: ga-svm
settings:
  C: 80.81
  ascent_rate: 0.3115
  epsilon: 0.005306
  gamma: 27.73
  p1: 0.01162
  p2: 2.367
  standardize: false
  sweeps: 71
