# Found by: nsvm reproduce table1 --retune --only baseball --column libsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0232826
model: libsvm
settings:
  C: 3.137
  epsilon: 0.09916
  gamma: 0.01776
  standardize: false
