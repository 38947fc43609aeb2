# Found by: nsvm reproduce table1 --retune --only machine-cpu --column libsvm --seed 0
# 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00660614
model: libsvm
settings:
  C: 12.45
  epsilon: 0.1179
  gamma: 0.1383
  standardize: false
