# Found by: nsvm reproduce table1 --retune --only baseball --column libsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0234102
model: libsvm
settings:
  C: 1.312
  epsilon: 0.09859
  gamma: 0.03333
  standardize: false
