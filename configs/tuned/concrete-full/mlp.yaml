# Found by: nsvm reproduce table1-full --retune --only concrete-full --column mlp --seed 0
# 2 swarms of 8 particles, 5 iterations, 40 splits of repeated 10-fold. Search score (optimistic): 5.08956e-05
model: mlp
settings:
  activation: tanh
  alpha: 0.000326
  max_iter: 395
  n_hidden: 11
  standardize: false
