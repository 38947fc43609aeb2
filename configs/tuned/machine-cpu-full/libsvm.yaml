# Found by: nsvm reproduce table1-full --retune --only machine-cpu-full --column libsvm --seed 0
# 10 particles, 8 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00140139
model: libsvm
settings:
  C: 216.0
  epsilon: 0.01752
  gamma: 0.001888
  standardize: true
