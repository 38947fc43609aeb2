# Found by: nsvm reproduce table1-full --retune --only concrete-full --column libsvm --seed 0
# 2 swarms of 10 particles, 8 iterations, 40 splits of repeated 10-fold. Search score (optimistic): 0.000157357
model: libsvm
settings:
  C: 205.6
  epsilon: 0.006552
  gamma: 0.01847
  standardize: true
