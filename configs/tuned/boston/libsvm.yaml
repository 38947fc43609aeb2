# Found by: nsvm reproduce table1 --retune --only boston --column libsvm --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00563177
model: libsvm
settings:
  C: 31.63
  epsilon: 0.04223
  gamma: 0.3865
  standardize: false
