# Found by: nsvm reproduce table1 --retune --only boston --column libsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00555133
model: libsvm
settings:
  C: 13.69
  epsilon: 0.01334
  gamma: 0.03381
  standardize: true
