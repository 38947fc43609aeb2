# Found by: nsvm reproduce table1 --retune --only boston --column libsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00559053
model: libsvm
settings:
  C: 17.96
  epsilon: 0.008476
  gamma: 0.03295
  standardize: true
