# Found by: nsvm reproduce table1 --retune --only concrete --column libsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00484256
model: libsvm
settings:
  C: 52.31
  epsilon: 0.05334
  gamma: 0.01912
  standardize: true
