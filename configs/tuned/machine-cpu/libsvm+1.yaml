# Found by: nsvm reproduce table1 --retune --only machine-cpu --column libsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00668191
model: libsvm
settings:
  C: 36.73
  epsilon: 0.004543
  gamma: 1.749
  standardize: false
