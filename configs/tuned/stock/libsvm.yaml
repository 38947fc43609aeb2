# Found by: nsvm reproduce table1 --retune --only stock --column libsvm --seed 0
# 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000854637
model: libsvm
settings:
  standardize: false
  C: 1.636
  epsilon: 0.01134
  gamma: 26.95
