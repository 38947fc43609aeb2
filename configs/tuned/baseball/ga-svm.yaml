# Found by: nsvm reproduce table1 --retune --only baseball --column ga-svm --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0232911
model: ga-svm
settings:
  C: 240.6
  ascent_rate: 0.02591
  epsilon: 0.006669
  gamma: 0.0004609
  p1: 0.5535
  p2: 0.09312
  standardize: true
  sweeps: 130
