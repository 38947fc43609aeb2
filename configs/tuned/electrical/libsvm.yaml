# Found by: nsvm reproduce table1 --retune --only electrical --column libsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00638036
model: libsvm
settings:
  C: 0.6085
  epsilon: 0.01243
  gamma: 1.551
  standardize: false
