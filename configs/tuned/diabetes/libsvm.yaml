# Found by: nsvm reproduce table1 --retune --only diabetes --column libsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0229026
model: libsvm
settings:
  C: 17.95
  epsilon: 0.1846
  gamma: 0.8556
  standardize: false
