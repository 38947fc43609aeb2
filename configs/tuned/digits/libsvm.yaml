# Found by: nsvm reproduce images --retune --only digits --column libsvm --seed 0
# 12 particles, 8 iterations, 5 splits of repeated 5-fold. Search score (optimistic): 0.015028
model: libsvm
settings:
  C: 224.6
  gamma: 0.1491
  standardize: false
