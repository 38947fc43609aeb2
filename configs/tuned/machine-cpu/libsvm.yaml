# Found by: nsvm reproduce table1 --retune --only machine-cpu --column libsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00648642
model: libsvm
settings:
  C: 14.4
  epsilon: 0.05666
  gamma: 0.2926
  standardize: false
