# Found by: nsvm reproduce table1 --retune --only machine-cpu --column libsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00666055
model: libsvm
settings:
  C: 18.68
  epsilon: 0.1128
  gamma: 0.1255
  standardize: false
