# Found by: nsvm reproduce table1 --retune --only diabetes --column libsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0218164
model: libsvm
settings:
  C: 43.62
  epsilon: 0.184
  gamma: 0.7499
  standardize: false
