# Found by: nsvm reproduce table1-full --retune --only concrete-full --column libsvm --seed 0
# 10 particles, 8 iterations, 40 splits of repeated 10-fold. Search score (optimistic): 0.000215582
model: libsvm
settings:
  C: 11.83
  epsilon: 0.003326
  gamma: 0.5924
  standardize: false
