# Found by: nsvm reproduce table1-full --retune --only baseball-full --column libsvm --seed 0
# 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.0132995
model: libsvm
settings:
  C: 36.12
  epsilon: 0.2967
  gamma: 0.001941
  standardize: true
