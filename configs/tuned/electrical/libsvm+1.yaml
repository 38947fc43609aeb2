# Found by: nsvm reproduce table1 --retune --only electrical --column libsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00641613
model: libsvm
settings:
  C: 1.498
  epsilon: 0.008951
  gamma: 0.7982
  standardize: false
