# Found by: nsvm reproduce table1-full --retune --only boston-full --column libsvm --seed 0
# 2 swarms of 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.00501915
model: libsvm
settings:
  C: 11.31
  epsilon: 0.0341
  gamma: 1.122
  standardize: false
