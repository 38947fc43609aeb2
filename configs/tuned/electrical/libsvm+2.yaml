# Found by: nsvm reproduce table1 --retune --only electrical --column libsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00636256
model: libsvm
settings:
  C: 0.5256
  epsilon: 0.00981
  gamma: 1.351
  standardize: false
