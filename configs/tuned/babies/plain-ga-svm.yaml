# Found by: nsvm reproduce verdict --retune --only babies --column plain-ga-svm --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 229.62
model: ga-svm
settings:
  standardize: true
  C: 143.5
  ascent_rate: 0.05955
  epsilon: 0.3422
  gamma: 0.03107
  p1: 0.2133
  p2: 0.03635
  sweeps: 19
