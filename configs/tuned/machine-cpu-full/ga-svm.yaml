# Found by: nsvm reproduce table1-full --retune --only machine-cpu-full --column ga-svm --seed 0
# 10 particles, 8 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0015151
model: ga-svm
settings:
  C: 28.62
  ascent_rate: 1.052
  epsilon: 0.004052
  gamma: 0.08865
  p1: 0.02854
  p2: 0.4374
  standardize: false
  sweeps: 168
