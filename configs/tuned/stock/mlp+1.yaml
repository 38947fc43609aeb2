# Found by: nsvm reproduce table1 --retune --only stock --column mlp --seed 0
# 2 swarms of 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.00127951
model: mlp
settings:
  activation: tanh
  alpha: 0.005996
  max_iter: 396
  n_hidden: 56
  standardize: true
