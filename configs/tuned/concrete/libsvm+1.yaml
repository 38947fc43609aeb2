# Found by: nsvm reproduce table1 --retune --only concrete --column libsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00490651
model: libsvm
settings:
  C: 38.75
  epsilon: 0.04453
  gamma: 0.01853
  standardize: true
