# Found by: nsvm reproduce table1 --retune --only baseball --column libsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0232988
model: libsvm
settings:
  C: 10.9
  epsilon: 0.4965
  gamma: 0.001149
  standardize: true
