# Found by: nsvm reproduce table1 --retune --only boston --column libsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00560725
model: libsvm
settings:
  C: 14.43
  epsilon: 0.003084
  gamma: 0.0387
  standardize: true
