# Found by: nsvm reproduce table1-full --retune --only baseball-full --column libsvm --seed 0
# 2 swarms of 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.012714
model: libsvm
settings:
  C: 8.142
  epsilon: 0.003305
  gamma: 0.03423
  standardize: false
