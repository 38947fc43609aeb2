# Found by: nsvm reproduce table1 --retune --only machine-cpu --column ga-svm --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00646434
model: ga-svm
settings:
  C: 33.91
  ascent_rate: 0.4043
  epsilon: 0.05685
  gamma: 0.243
  p1: 0.1053
  p2: 0.00149
  standardize: false
  sweeps: 65
