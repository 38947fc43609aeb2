# Found by: nsvm reproduce table1 --retune --only diabetes --column libsvm --seed 0
# 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0227288
model: libsvm
settings:
  C: 245.0
  epsilon: 0.1847
  gamma: 0.4008
  standardize: false
