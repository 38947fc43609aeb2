# Found by: nsvm reproduce table1 --retune --only baseball --column mlp --seed 0
# 2 swarms of 10 particles, 8 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0233012
model: mlp
settings:
  activation: logistic
  alpha: 0.1413
  max_iter: 6
  n_hidden: 54
  standardize: false
