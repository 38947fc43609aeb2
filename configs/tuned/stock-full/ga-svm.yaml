# Found by: nsvm reproduce table1-full --retune --only stock-full --column ga-svm --seed 0
# 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000505713
model: ga-svm
settings:
  C: 4.482
  ascent_rate: 0.9634
  epsilon: 0.02977
  gamma: 0.7817
  p1: 0.01162
  p2: 0.3615
  standardize: true
  sweeps: 55
