# Found by: nsvm reproduce table1 --retune --only concrete --column libsvm --seed 0
# 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0047836
model: libsvm
settings:
  C: 29.44
  epsilon: 0.04895
  gamma: 0.02485
  standardize: true
