# Found by: nsvm reproduce table1 --retune --only baseball --column libsvm --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0233058
model: libsvm
settings:
  C: 6.057
  epsilon: 0.1002
  gamma: 0.005866
  standardize: false
