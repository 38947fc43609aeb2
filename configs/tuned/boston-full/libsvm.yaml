# Found by: nsvm reproduce table1-full --retune --only boston-full --column libsvm --seed 0
# 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.00528697
model: libsvm
settings:
  C: 97.02
  epsilon: 0.05232
  gamma: 0.02109
  standardize: true
