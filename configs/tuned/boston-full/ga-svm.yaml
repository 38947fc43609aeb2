# Found by: nsvm reproduce table1-full --retune --only boston-full --column ga-svm --seed 0
# 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.00449598
model: ga-svm
settings:
  C: 26.66
  ascent_rate: 0.1424
  epsilon: 0.01628
  gamma: 0.05058
  p1: 0.1213
  p2: 0.7144
  standardize: true
  sweeps: 135
