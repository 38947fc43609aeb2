# Found by: nsvm reproduce table1 --retune --only electrical --column libsvm --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00643354
model: libsvm
settings:
  C: 5.494
  epsilon: 0.06151
  gamma: 0.01581
  standardize: true
