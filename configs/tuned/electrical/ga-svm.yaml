# Found by: nsvm reproduce table1 --retune --only electrical --column ga-svm --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00633701
model: ga-svm
settings:
  C: 40.36
  ascent_rate: 0.01325
  epsilon: 0.003852
  gamma: 20.35
  p1: 0.2018
  p2: 0.644
  standardize: false
  sweeps: 178
