# Found by: nsvm reproduce table1-full --retune --only stock-full --column libsvm --seed 0
# 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000486984
model: libsvm
settings:
  C: 9.187
  epsilon: 0.02652
  gamma: 0.6011
  standardize: true
