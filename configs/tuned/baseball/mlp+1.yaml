# Found by: nsvm reproduce table1 --retune --only baseball --column mlp --seed 0
# 2 swarms of 10 particles, 8 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0233467
model: mlp
settings:
  activation: logistic
  alpha: 2.235
  max_iter: 5
  n_hidden: 35
  standardize: true
