# Found by: nsvm reproduce table1-full --retune --only stock-full --column libsvm --seed 0
# 2 swarms of 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.00048323
model: libsvm
settings:
  C: 1.476
  epsilon: 0.005686
  gamma: 13.29
  standardize: false
