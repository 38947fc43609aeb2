# Found by: nsvm reproduce table1 --retune --only stock --column libsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000910182
model: libsvm
settings:
  C: 0.9886
  epsilon: 0.007575
  gamma: 24.8
  standardize: false
