# Found by: nsvm reproduce table1 --retune --only diabetes --column libsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0224543
model: libsvm
settings:
  C: 653.0
  epsilon: 1.039
  gamma: 0.01333
  standardize: true
