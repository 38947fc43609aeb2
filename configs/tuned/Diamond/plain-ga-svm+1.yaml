# Found by: nsvm reproduce verdict --retune --only Diamond --column plain-ga-svm --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 206611
model: ga-svm
settings:
  standardize: true
  C: 858.1
  ascent_rate: 1.484
  epsilon: 0.003818
  gamma: 0.01087
  p1: 0.01535
  p2: 0.00224
  sweeps: 990
