# Found by: nsvm reproduce images --retune --only digits --column libsvm --seed 0
# 12 particles, 8 iterations, 5 splits of repeated 5-fold. Search score (optimistic): 0.020028
model: libsvm
settings:
  C: 268.3
  gamma: 0.2166
  standardize: false
