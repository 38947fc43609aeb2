# Found by: nsvm reproduce table1-full --retune --only machine-cpu-full --column libsvm --seed 0
# 2 swarms of 10 particles, 8 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00131848
model: libsvm
settings:
  C: 108.6
  epsilon: 0.004474
  gamma: 0.03974
  standardize: false
