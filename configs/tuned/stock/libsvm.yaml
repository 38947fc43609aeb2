# Found by: nsvm reproduce table1 --retune --only stock --column libsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.0008553
model: libsvm
settings:
  C: 1.655
  epsilon: 0.01155
  gamma: 26.87
  standardize: false
