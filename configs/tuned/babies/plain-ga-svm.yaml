# Found by: nsvm reproduce verdict --retune --only babies --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 229.301
model: ga-svm
settings:
  standardize: true
  C: 131.8
  ascent_rate: 0.03381
  epsilon: 0.3503
  gamma: 0.03802
  p1: 0.4092
  p2: 0.03625
  sweeps: 19
