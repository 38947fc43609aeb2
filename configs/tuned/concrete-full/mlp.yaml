# Found by: nsvm reproduce table1-full --retune --only concrete-full --column mlp --seed 0
# 2 swarms of 10 particles, 8 iterations, 40 splits of repeated 10-fold. Search score (optimistic): 4.48313e-05
model: mlp
settings:
  activation: tanh
  alpha: 0.0001004
  max_iter: 379
  n_hidden: 9
  standardize: false
