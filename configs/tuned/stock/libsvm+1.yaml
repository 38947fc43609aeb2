# Found by: nsvm reproduce table1 --retune --only stock --column libsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000957722
model: libsvm
settings:
  C: 4.66
  epsilon: 0.01671
  gamma: 19.69
  standardize: false
