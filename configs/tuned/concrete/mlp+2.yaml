# Found by: nsvm reproduce table1 --retune --only concrete --column mlp --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00555761
model: mlp
settings:
  activation: tanh
  alpha: 0.0002095
  max_iter: 74
  n_hidden: 50
  standardize: false
