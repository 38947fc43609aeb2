# Found by: nsvm reproduce table1 --retune --only diabetes --column mlp --seed 0
# 2 swarms of 10 particles, 8 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0276091
model: mlp
settings:
  activation: logistic
  alpha: 0.0009748
  max_iter: 67
  n_hidden: 9
  standardize: false
