# Found by: nsvm reproduce table1 --retune --only stock --column ga-svm --seed 0
# 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000857294
model: ga-svm
settings:
  standardize: false
  C: 1.219
  ascent_rate: 0.4592
  epsilon: 0.005686
  gamma: 26.24
  p1: 0.01212
  p2: 0.05486
  sweeps: 73
